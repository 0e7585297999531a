"""Steps that manage an app or a phone from outside its screen. They need no app to be in front, and no capture."""

import re
from abc import abstractmethod
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from anyscreen.agent.flows.keys import AnyCase, AnyText, Bare, ShortText, Text, folded, key
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind, WriteAim, Written
from anyscreen.devices import chores
from anyscreen.devices.actions import Action, Manage
from anyscreen.devices.native.apps import is_app_id

_DEGREES = r"\s*([-+]?\d{1,3}(?:\.\d+)?)\s*"


def _an_app(text: str) -> str:
    if "{{" not in text and not is_app_id(text):
        raise ValueError(f"{text[:60]!r} is not an app's id, such as com.example.shop. `open` takes an app's name.")
    return text


def _place(text: str) -> chores.SetLocation:
    found = re.fullmatch(f"{_DEGREES},{_DEGREES}", text)
    if not found or abs(float(found[1])) > 90 or abs(float(found[2])) > 180:
        raise ValueError(f"{text[:60]!r} is not a latitude and a longitude. Write them like `59.91, 10.75`.")
    return chores.SetLocation(latitude=float(found[1]), longitude=float(found[2]))


def _a_place(text: str) -> str:
    if "{{" not in text:
        _place(text)
    return text


def _typed(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.lower() in {"true", "false"}:
        return value.lower() == "true"
    if not re.fullmatch(r"-?\d{1,18}(\.\d{1,18})?", value):
        raise ValueError(f"{value[:40]!r} is not true, false or a number. Put text under `arguments`.")
    return float(value) if "." in value else int(value)


AppId = Annotated[ShortText, AfterValidator(_an_app)]
ArgumentName = Annotated[str, Field(pattern=r"^[\w.-]{1,200}$")]
Typed = Annotated[bool | int | float, BeforeValidator(_typed), WithJsonSchema({"type": ["boolean", "number"]})]
PermissionName = Annotated[chores.Permission, BeforeValidator(lambda name: name if "." in str(name) else folded(name))]


class ChoreStep(StepKind):
    @abstractmethod
    def chore(self) -> chores.Chore: ...

    def wording(self) -> str:
        return self.chore().describe()

    def run(self, session: FlowSession, context: StepContext) -> None:
        try:
            chore = self.filled(context.values).chore()
        except ValueError as error:  # of a variable's value
            raise StepFailed(str(error)) from error
        session.manage(chore)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        written = _written(action.chore) if isinstance(action, Manage) else {}
        return written if cls.leading_key() in written else None


class InstallStep(ChoreStep):
    install: Text = key(
        "Install or update a phone's app from an `.apk`, an `.ipa` or an `.app`, relative to the flow. Its data stays.",
        "build/shop.apk",
    )
    app: AppId | None = key(
        "The id that the app in the file must have. An allow-list needs it.", "com.example.shop", default=None
    )

    def chore(self) -> chores.Chore:
        return chores.Install(file=self.install, app=self.app)


class LaunchStep(ChoreStep):
    launch: AppId = key("Stop a phone's app, and start it afresh.", "com.example.shop")
    restart: bool = key("With `false`, an app that is running is only brought to the front.", False, default=True)
    arguments: dict[ArgumentName, AnyText] = key(
        "Texts for the app: the intent's extras on Android, and `-name value` on iOS.",
        {"server": "staging"},
        default={},
    )
    typed_arguments: dict[ArgumentName, Typed] = key(
        "Likewise, but Android gets them as booleans and numbers.", {"onboarded": True, "retries": 3}, default={}
    )

    def chore(self) -> chores.Chore:
        return chores.Launch(
            app=self.launch, restart=self.restart, arguments={**self.arguments, **self.typed_arguments}
        )


class StopStep(ChoreStep):
    stop: AppId = key("Stop a phone's app.", "com.example.shop")

    def chore(self) -> chores.Chore:
        return chores.Stop(app=self.stop)


class KillStep(ChoreStep):
    kill: AppId = key(
        "Send a phone's app to the background and end its process, as a system that is short of memory does.",
        "com.example.shop",
    )

    def chore(self) -> chores.Chore:
        return chores.Stop(app=self.kill, in_background=True)


class ClearStateStep(ChoreStep):
    clear_state: AppId = key("Stop a phone's app and delete all its data. This needs approval.", "com.example.shop")

    def chore(self) -> chores.Chore:
        return chores.ClearState(app=self.clear_state)


class ClearKeychainStep(ChoreStep):
    clear_keychain: Bare = key(
        "Empty an iOS simulator's keychain, for every app. This needs approval. Android has none to empty.", True
    )

    def chore(self) -> chores.Chore:
        return chores.ClearKeychain()


class PermissionsStep(ChoreStep):
    permissions: dict[PermissionName, Annotated[chores.Consent, AnyCase]] = key(
        f"`allow` or `deny` an app these permissions, or have it `ask` again: {', '.join(chores.PERMISSIONS)}.",
        {"all": "deny", "camera": "allow"},
        {"android.permission.READ_CONTACTS": "ask"},
    )
    app: AppId = key("The app's id.", "com.example.shop")

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if not self.permissions:
            raise ValueError("`permissions` is empty. Give one such as `camera: allow`.")
        return self

    def chore(self) -> chores.Chore:
        return chores.SetPermissions(app=self.app, permissions=self.permissions)


class LocationStep(ChoreStep):
    location: Annotated[ShortText, AfterValidator(_a_place)] = key(
        "Put a phone at this latitude and longitude, until the flow ends.", "59.9139, 10.7522"
    )

    def wording(self) -> str:
        return f"set the location to {self.location}"

    def chore(self) -> chores.Chore:
        return _place(self.location)


class OrientationStep(ChoreStep):
    orientation: Annotated[chores.Orientation, AnyCase] = key(
        "Turn a phone to `portrait`, `landscape`, `landscape_right` or `upside_down`, until the flow ends.", "landscape"
    )

    def chore(self) -> chores.Chore:
        return chores.Rotate(orientation=self.orientation)


def _written(chore: chores.Chore) -> Written:
    match chore:
        case chores.Install():
            return {"install": chore.file} | ({"app": chore.app} if chore.app else {})
        case chores.Launch():
            texts = {name: value for name, value in chore.arguments.items() if isinstance(value, str)}
            typed = {name: value for name, value in chore.arguments.items() if name not in texts}
            given = {name: one for name, one in (("arguments", texts), ("typed_arguments", typed)) if one}
            return {"launch": chore.app} | given | ({} if chore.restart else {"restart": False})
        case chores.Stop():
            return {"kill" if chore.in_background else "stop": chore.app}
        case chores.ClearState():
            return {"clear_state": chore.app}
        case chores.ClearKeychain():
            return {"clear_keychain": True}
        case chores.SetPermissions():
            return {"permissions": dict(chore.permissions), "app": chore.app}
        case chores.SetLocation():
            return {"location": f"{chore.latitude:.7f}, {chore.longitude:.7f}"}
        case chores.Rotate():
            return {"orientation": chore.orientation}
