"""The shape of a flow: its top, the keys that any step takes, and the steps that hold other steps."""

import re
from typing import Annotated, Any, Self, get_args

import webencodings
from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr, model_validator
from pydantic.json_schema import SkipJsonSchema
from typing_extensions import TypeAliasType

from anyscreen.agent.flows.conditions.base import Test
from anyscreen.agent.flows.keys import (
    AnyText,
    FlowModel,
    Name,
    Platforms,
    Seconds,
    ShortText,
    Text,
    Trait,
    key,
    one_or_more,
    type_parts,
)
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import STEPS, StepKind
from anyscreen.devices.screen import FAMILIES, Platform

VERSION = 1
MAX_REPEATS = 1000


def _known_encoding(name: str) -> str:
    if not webencodings.lookup(name):
        raise ValueError(f"{name[:40]!r} is not an encoding. Give one such as windows-1252, windows-1251 or shift_jis.")
    return name


def _one_word(tag: str) -> str:
    if not re.fullmatch(r"[^\s,]{1,100}", tag.strip()):
        raise ValueError(f"The tag {tag[:40]!r} is not one word. Write several as a list, such as `[smoke, slow]`.")
    return tag.strip()


def _reason_to_skip(value: Any) -> Any:
    said = str(value).strip().lower()
    return None if said in {"false", "no", "none"} else "It is marked `skip`." if said in {"true", "yes"} else value


def _for_every_device(role: Any) -> Any:
    return {"": role} if isinstance(role, str) else role


Tag = Annotated[str, AfterValidator(_one_word)]
Roles = Annotated[dict[str, Name], BeforeValidator(_for_every_device, json_schema_input_type=Name | dict[Name, Name])]
SecretNames = Annotated[list[Name], one_or_more(Name)]


def _instead(where: str) -> Any:
    return key(f"The step to take {where} instead, or `skip`.", {"tap": "Preferences"}, "skip", default=None)


class FlowStep(FlowModel):
    """One thing to do or to check."""

    kind: SkipJsonSchema[StepKind | None]
    """None for a step that has only per-platform forms."""
    condition: Test | None = key(
        "Skip the step unless this holds. It does not wait, unless the step has a `timeout`.",
        "Accept cookies",
        {"platform": "ios"},
        alias="if",
        default=None,
    )
    optional: bool = key(
        "Go on if the step fails. It waits one second at most, unless it has a `timeout`.", True, default=False
    )
    repeat: Annotated[int, Field(ge=1, le=MAX_REPEATS)] | None = key(
        "Do it this many times; with `until`, at most.", 10, default=None
    )
    until: Test | None = key(
        "With `repeat`: stop once this holds, and fail if it never does.", "No more results", default=None
    )
    timeout: Seconds | None = key("Seconds that this step waits for its element or its check.", 20, default=None)
    approve: bool = key(
        "Approve the paying, sending, deleting or the like that this step does, as `--yes` would for every step.",
        True,
        default=False,
    )
    on: Name | None = key("Which of the flow's `devices`, from this step on.", "phone", default=None)
    web: "Item | None" = _instead("on the web")
    android: "Item | None" = _instead("on Android")
    androidtv: "Item | None" = _instead("on Android TV")
    ios: "Item | None" = _instead("on an iPhone or an iPad")
    iphone: "Item | None" = _instead("on an iPhone")
    ipad: "Item | None" = _instead("on an iPad")
    appletv: "Item | None" = _instead("on Apple TV")

    _where: str = PrivateAttr("")
    _occurrence: int = PrivateAttr(1)

    @classmethod
    def known_keys(cls) -> list[str]:
        return [*STEPS.goes_with, *cls.own_keys()]

    @property
    def overrides(self) -> dict[str, "FlowStep"]:
        return {platform: step for platform in get_args(Platforms) if (step := getattr(self, platform))}

    def override(self, platform: Platform) -> "FlowStep | None":
        return self.overrides.get(platform) or self.overrides.get(FAMILIES.get(platform, ""))

    def wording(self) -> str:
        return self.kind.wording() if self.kind else "steps"

    @model_validator(mode="before")
    @classmethod
    def _with_its_kind(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        own = {name: written[name] for name in cls.own_keys() if name in written}
        leading = [name for name in written if name in STEPS.by_key]
        if len(leading) > 1:
            fix = "Put `- ` before each."
            raise ValueError(f"A step does one thing, and this has `{leading[0]}` and `{leading[1]}`. {fix}")
        kinds = STEPS.parse({name: value for name, value in written.items() if name not in own})
        return own | {"kind": kinds[0] if kinds else None}

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.kind or self.overrides):
            raise ValueError("This step does nothing. Begin it with `do`, `tap`, `type`, `expect` or the like.")
        if self.until and not self.repeat:
            raise ValueError("`until` needs `repeat`, the most rounds to try, such as `repeat: 10`.")
        return self


def bare_steps() -> list[str]:
    """The steps that are written as one word."""
    return [name for name, kind in STEPS.by_key.items() if Trait.BARE in type_parts(kind.own_keys()[name])]


def _bare_step(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.lower() not in {*bare_steps(), "skip"}:
        raise ValueError(f"A step begins with what it does, such as `- do: {value[:40] or 'sign in'}`.")
    return {"steps": []} if value.lower() == "skip" else {value.lower(): True}


BareStep = TypeAliasType("BareStep", str)
Item = Annotated[FlowStep, BeforeValidator(_bare_step, json_schema_input_type=BareStep | FlowStep)]


class NestingStep(StepKind):
    """The runner walks the steps in it."""

    def run(self, session: FlowSession, context: StepContext) -> None:
        raise TypeError("A step that holds others does nothing by itself.")


class GroupStep(NestingStep):
    steps: list[Item] = key("A group of steps, for `if`, `repeat` or `optional`.", [{"tap": "Menu"}, {"tap": "Help"}])

    def wording(self) -> str:
        return "steps"


class SubFlowStep(NestingStep):
    flow: ShortText = key(
        "Run another flow file, relative to this one. It sees this flow's variables, and hands back those that it "
        "extracts.",
        "sign-in.yaml",
    )
    arguments: dict[Name, AnyText] = key("Variables for the sub-flow.", {"user": "sam"}, alias="with", default={})

    _included: "Flow" = PrivateAttr()

    def wording(self) -> str:
        return f"flow {self.flow}"


class Flow(FlowModel):
    """An anyscreen flow."""

    version: Annotated[int, Field(ge=1, le=VERSION)] = key("The format of the file.", VERSION, default=VERSION)
    name: ShortText | None = key("The name in results; the file's by default.", "Buy a lamp", default=None)
    tags: Annotated[list[Tag], one_or_more(str)] = key(
        "Words to choose flows by, with `--tag` and `--exclude-tag`.", ["smoke", "checkout"], default=[]
    )
    skip: Annotated[Text | None, BeforeValidator(_reason_to_skip)] = key(
        "Do not run it, for this reason. It is still checked for mistakes, and reported as skipped.",
        "Waits for the new checkout",
        default=None,
    )
    role: Roles = key(
        "Begin signed in as one of the project's `roles`, or not, with `none`. Each of `devices` may have its own.",
        "none",
        {"phone": "none"},
        default={},
    )
    device: Text | None = key(
        "Where it runs unless `-d` says otherwise: a URL, a path under the base URL, an HTML file beside the flow, "
        "`android[:SERIAL]`, `ios[:UDID]` or `appletv[:ID]`.",
        "https://shop.example",
        default=None,
    )
    devices: dict[Name, AnyText] = key(
        "Several devices by name, for `on`, in place of `device`. Steps begin on the first.",
        {"tv": "appletv", "phone": "android"},
        default={},
    )
    secrets: SecretNames = key(
        "Environment variables that are typed for `{{NAME}}` and never stored.", ["SHOP_PASSWORD"], default=[]
    )
    vars: dict[Name, AnyText] = key(
        "Variables, written `{{name}}` in any text. One may use those above it, and data columns. "
        "A data row overrides `--var`, which overrides these.",
        {"city": "Oslo"},
        default={},
    )
    data: ShortText | None = key(
        "A CSV file. The flow runs once for each row, with its columns as variables.", "customers.csv", default=None
    )
    encoding: Annotated[str, AfterValidator(_known_encoding)] = key(
        "That of the `data` file, unless the file begins with a byte order mark.", "windows-1252", default="utf-8"
    )
    timeout: Seconds | None = key(
        "Seconds that a step waits for its element or its check; 5 by default.", 10, default=None
    )
    setup: list[Item] = key("Steps that come first, such as those that make data.", [{"open": "/books/"}], default=[])
    steps: Annotated[list[Item], Field(min_length=1)] = key(
        "What to do and to check, in order.", [{"do": "sign in as sam"}, {"expect": "Welcome"}]
    )
    teardown: list[Item] = key(
        "Steps that come last, also after a failure and after Ctrl-C. A sub-flow's run when the whole case ends.",
        [{"tap": "Empty the basket", "approve": True}],
        default=[],
    )

    @model_validator(mode="after")
    def _one_way_to_name_devices(self) -> Self:
        if self.device and self.devices:
            raise ValueError("Give `device` or `devices`, not both.")
        return self

    def sections(self) -> dict[str, list[FlowStep]]:
        return {"setup": self.setup, "steps": self.steps, "teardown": self.teardown}
