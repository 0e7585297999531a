"""What a test does to an app or a phone from outside its screen. People write these, and no policy chooses one."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field

from anyscreen.devices.screen import Frozen

Consent = Literal["allow", "deny", "ask"]
Orientation = Literal["portrait", "landscape", "landscape_right", "upside_down"]
PERMISSIONS = (
    "all", "activity", "background_location", "bluetooth", "calendar", "camera", "contacts", "homekit", "location",
    "media", "microphone", "notifications", "phone", "photos", "reminders", "siri", "sms", "speech", "storage",
    "tracking",
)  # fmt: skip


def checked_permission(name: str) -> str:
    if name not in PERMISSIONS and not ("." in name and name.replace(".", "_").isidentifier() and name.isascii()):
        choices = f"{', '.join(PERMISSIONS)}, or Android's own name, such as android.permission.CAMERA"
        raise ValueError(f"There is no permission {name[:60]!r}. Give one of {choices}.")
    return name


Permission = Annotated[str, AfterValidator(checked_permission)]


class BaseChore(Frozen):
    erases: ClassVar[bool] = False
    """It destroys data for good, and so needs approval."""

    @abstractmethod
    def describe(self) -> str: ...

    def filled(self, fill: Callable[[str], str]) -> Self:
        """Return it with its texts passed through `fill`."""
        return self.model_copy(update={name: fill(value) for name, value in self if isinstance(value, str)})


class Install(BaseChore):
    """Install or update an app from a file on this computer, keeping its data."""

    kind: Literal["install"] = "install"
    file: str
    app: str | None = None
    """The id that the app in the file must have."""

    def describe(self) -> str:
        return f"install {self.file}" + (f" as {self.app}" if self.app else "")


class Launch(BaseChore):
    kind: Literal["launch"] = "launch"
    app: str
    restart: bool = True
    arguments: dict[str, bool | int | float | str] = {}  # noqa: RUF012  (pydantic copies defaults)

    def describe(self) -> str:
        given = ", ".join(f"{name}={value}" for name, value in self.arguments.items())
        return f"launch {self.app}" + (f" with {given}" if given else "") + ("" if self.restart else ", as it is")

    def filled(self, fill: Callable[[str], str]) -> Self:
        given = {name: fill(value) if isinstance(value, str) else value for name, value in self.arguments.items()}
        return super().filled(fill).model_copy(update={"arguments": given})


class Stop(BaseChore):
    kind: Literal["stop"] = "stop"
    app: str
    in_background: bool = False
    """End only its process, as a system that is short of memory does, so that it has to restore its screen."""

    def describe(self) -> str:
        return f"{'kill' if self.in_background else 'stop'} {self.app}"


class ClearState(BaseChore):
    erases = True

    kind: Literal["clear_state"] = "clear_state"
    app: str

    def describe(self) -> str:
        return f"clear the state of {self.app}"


class ClearKeychain(BaseChore):
    """Android has none, and keeps an app's keys with its data."""

    erases = True

    kind: Literal["clear_keychain"] = "clear_keychain"

    def describe(self) -> str:
        return "clear the keychain"


class SetPermissions(BaseChore):
    """A name that a platform has no permission for changes nothing there. `all` yields to the other names."""

    kind: Literal["permissions"] = "permissions"
    app: str
    permissions: dict[Permission, Consent]

    def describe(self) -> str:
        return ", ".join(f"{consent} {name}" for name, consent in self.permissions.items()) + f" for {self.app}"


class SetLocation(BaseChore):
    kind: Literal["location"] = "location"
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)

    def describe(self) -> str:
        return f"set the location to {self.latitude}, {self.longitude}"


class Rotate(BaseChore):
    kind: Literal["orientation"] = "orientation"
    orientation: Orientation

    def describe(self) -> str:
        return f"turn the device to {self.orientation}"


Chore = Annotated[
    Install | Launch | Stop | ClearState | ClearKeychain | SetPermissions | SetLocation | Rotate,
    Field(discriminator="kind"),
]


def app_of(chore: Chore) -> str | None:
    app: str | None = getattr(chore, "app", None)
    return app
