"""The shape of a flow. docs/flow.schema.json is generated from these classes."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

import webencodings
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PrivateAttr, model_validator
from pydantic.json_schema import WithJsonSchema

from anyscreen.devices.actions import Direction
from anyscreen.devices.errors import InputError
from anyscreen.devices.registry import checked_platform
from anyscreen.devices.screen import Platform, Role
from anyscreen.policy.placeholders import PLACEHOLDER, fill

VERSION = 1
MAX_TEXT = 10_000
MAX_REPEATS = 1000

_SCALAR = {"type": ["string", "number", "boolean"]}  # an editor reads `007` and `no` as these; we read them as text
_Model = TypeVar("_Model", bound="FlowModel")
_MAY_BE_EMPTY = {"type", "text", "value"}
_FOUND_WITHIN_TEXT = {"visible", "near"}


class EmptyVariable(InputError):
    """An empty variable would leave a step with less to check or to aim by than it says."""


def _require_words(key: str, template: str, values: dict[str, str]) -> None:
    """An empty variable is all right between words, which still have to meet, and as the end of one."""
    for found in PLACEHOLDER.finditer(template):
        if values.get(found[1], "unset").strip() or key in _MAY_BE_EMPTY:
            continue
        before, after = fill(template[: found.start()], values), fill(template[found.end() :], values)
        held_in = before[-1:].isalnum() or after[:1].isalnum() or all(re.search(r"\w", s) for s in (before, after))
        if not (before + after).strip() or (key in _FOUND_WITHIN_TEXT and not held_in):
            fix = f"Give it a value, or skip the step with `if: {{variable: {found[1]}}}`."
            raise EmptyVariable(f'{{{{{found[1]}}}}} is empty, so "{template[:100]}" would lose its meaning. {fix}')


def require_whole_command(command: str, values: dict[str, str]) -> None:
    """A command that loses a name is another command. Only between quotation marks does nothing stay a value."""
    for found in PLACEHOLDER.finditer(command):
        is_quoted = re.search(r"[\"“'‘]$", command[: found.start()]) and re.match(r"[\"”'’]", command[found.end() :])
        if not (values.get(found[1], "unset").strip() or is_quoted):
            fix = f"Give it a value, put it in quotation marks, or skip the step with `if: {{variable: {found[1]}}}`."
            raise EmptyVariable(f'{{{{{found[1]}}}}} is empty, so "{command[:100]}" would lose its meaning. {fix}')


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("It is empty. Give it some text; text that begins with `#` needs quotes.")
    return text


def _known_encoding(name: str) -> str:
    if not webencodings.lookup(name):
        raise ValueError(f"{name[:40]!r} is not an encoding. Give one such as windows-1252, windows-1251 or shift_jis.")
    return name


def _folded(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _role(value: Any) -> Any:
    return next((role for role in Role if role.lower() == _folded(value)), value)


def _short(key: str) -> Callable[[Any], Any]:
    """Let plain text stand for a mapping with just this key."""
    return lambda value: {key: value} if isinstance(value, str) else value


def _words(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


AnyText = Annotated[str, Field(max_length=MAX_TEXT), WithJsonSchema(_SCALAR)]
Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_not_blank), WithJsonSchema(_SCALAR)]
Name = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
Seconds = Annotated[float, Field(ge=0, le=600)]
Platforms = Literal["web", "android", "ios", "iphone", "ipad", "appletv"]
InstalledPlatform = Annotated[
    str,
    AfterValidator(lambda name: name if name == "ios" else checked_platform(name)),
    WithJsonSchema({"type": "string", "examples": list(get_args(Platforms))}),
]
CheckedState = Literal["checked", "unchecked", "selected", "expanded", "collapsed", "enabled", "disabled", "focused"]


class FlowModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True)

    def filled(self: _Model, values: dict[str, str]) -> _Model:
        """Return this with the variables put into its texts. Raises `EmptyVariable`."""
        for name, value in self:
            if type(value) is str:
                _require_words(name, value, values)
        changes = {
            name: value.filled(values) if isinstance(value, FlowModel) else fill(value, values)
            for name, value in self
            if (type(value) is str or isinstance(value, FlowModel)) and name not in OVERRIDES
        }
        return self.model_copy(update=changes)


class Selector(FlowModel):
    """Names an element. Plain text stands for its label."""

    label: Text | None = None
    near: Text | None = None
    """A whole name in the same row, card or section. A `*` before or after it lets the name go on."""
    role: Annotated[Role, BeforeValidator(_role)] | None = None
    id: Text | None = None
    """A test id, resource id or accessibility identifier."""
    nth: Annotated[int, Field(ge=1)] | None = None
    """Which of several matches, from 1."""
    at: tuple[float, float] | None = None
    """A point in screenshot pixels, where there is no element."""

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.label or self.role or self.id or self.at):
            raise ValueError("Say which element, with `label`, `id`, `role` or `at`.")
        return self


Aim = Annotated[Selector, BeforeValidator(_short("label"), json_schema_input_type=Text | Selector)]


class Condition(FlowModel):
    """Something true of the screen. Plain text stands for `visible`."""

    visible: Text | None = None
    absent: Text | None = None
    element: Aim | None = None
    value: AnyText | None = None
    state: Annotated[CheckedState, BeforeValidator(_folded)] | None = None
    count: Annotated[int, Field(ge=0)] | None = None
    variable: Name | None = None
    """Compare this variable, instead of an element, with `value`. With no `value`, it must not be empty."""
    platform: Annotated[InstalledPlatform, BeforeValidator(_folded)] | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.element and (self.state or self.count is not None):
            raise ValueError("`state` and `count` need an `element`.")
        if self.value is not None and not (self.element or self.variable):
            raise ValueError("`value` goes with an `element` or a `variable`.")
        if not (self.visible or self.absent or self.element or self.variable or self.platform):
            raise ValueError("Say what to check, with `visible`, `absent` or `element`.")
        return self


class Source(FlowModel):
    """Where a value is read. Plain text stands for `label`."""

    label: Text | None = None
    """The field that holds the value, or the words that stand before it."""
    near: Text | None = None
    """A name in the row, card or section of the value, where several have the label."""
    element: Aim | None = None
    """The element whose own text is the value."""
    pattern: Text | None = None
    """A regular expression. Its first group, or else its whole match, is the value."""

    @model_validator(mode="after")
    def _reads_something(self) -> Self:
        if not (self.label or self.element or self.pattern):
            raise ValueError("Say where to read, with `label`, `element` or `pattern`.")
        if self.near and (self.element or not self.label):
            raise ValueError("Here `near` goes with `label`. An `element` takes a `near` of its own.")
        return self


Test = Annotated[Condition, BeforeValidator(_short("visible"), json_schema_input_type=Text | Condition)]
Reading = Annotated[Source, BeforeValidator(_short("label"), json_schema_input_type=Text | Source)]

GESTURES = ("tap", "double_tap", "long_press", "hover", "check", "uncheck", "drag")
EXACT = (*GESTURES, "type", "select", "scroll", "key", "open", "wait", "dialog", "back", "home")
VERBS = ("do", *EXACT, "expect", "extract", "flow", "steps")
OVERRIDES: tuple[str, ...] = get_args(Platforms)
_GOES_WITH = {
    "into": ["type"],
    "submit": ["type"],
    "within": ["select", "scroll"],
    "to": ["drag"],
    "to_end": ["scroll"],
    "text": ["dialog"],
    "arguments": ["flow"],
}
_NEEDS = {"select": "within", "drag": "to"}


def _bare_step(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.lower() not in {"back", "home", "skip"}:
        raise ValueError(f"A step begins with what it does, such as `- do: {value[:40] or 'sign in'}`.")
    return {"steps": []} if value.lower() == "skip" else {value.lower(): True}


_Bare = Annotated[Literal[True], BeforeValidator(lambda value: _folded(value) in ("", "true", "yes") or value)]


class FlowStep(FlowModel):
    """One thing to do or to check."""

    do: Text | None = None
    """A command in plain language."""
    tap: Aim | None = None
    double_tap: Aim | None = None
    long_press: Aim | None = None
    hover: Aim | None = None
    check: Aim | None = None
    uncheck: Aim | None = None
    drag: Aim | None = None
    to: Aim | None = None
    type: AnyText | None = None
    into: Aim | None = None
    submit: bool | None = None
    select: Text | None = None
    scroll: Annotated[Direction, BeforeValidator(_folded)] | None = None
    within: Aim | None = Field(None, alias="in")
    to_end: bool | None = None
    key: Text | None = None
    open: Text | None = None
    """A URL or an app."""
    wait: Seconds | None = None
    dialog: Annotated[Literal["accept", "dismiss"], BeforeValidator(_folded)] | None = None
    text: AnyText | None = None
    back: _Bare | None = None
    home: _Bare | None = None
    expect: Test | None = None
    extract: dict[Name, Reading] | None = None
    flow: Text | None = None
    """Another flow file, relative to this one."""
    arguments: dict[Name, AnyText] | None = Field(None, alias="with")
    steps: "list[Item] | None" = None
    repeat: Annotated[int, Field(ge=1, le=MAX_REPEATS)] | None = None
    """How many times; with `until`, at most."""
    until: Test | None = None
    condition: Test | None = Field(None, alias="if")
    optional: bool = False
    """Go on if this step fails."""
    on: Name | None = None
    """Which of the flow's `devices`, from this step on."""
    timeout: Seconds | None = None
    web: "Item | None" = None
    android: "Item | None" = None
    ios: "Item | None" = None
    iphone: "Item | None" = None
    ipad: "Item | None" = None
    appletv: "Item | None" = None

    _where: str = PrivateAttr("")
    _occurrence: int = PrivateAttr(1)
    _included: "Flow | None" = PrivateAttr(None)

    @property
    def verb(self) -> str | None:
        """None for a step that has only per-platform forms."""
        return next((verb for verb in VERBS if getattr(self, verb) is not None), None)

    def override(self, platform: Platform) -> "FlowStep | None":
        own: FlowStep | None = getattr(self, platform) if platform in OVERRIDES else None
        return own or (self.ios if platform in {"iphone", "ipad"} else None)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        verbs = [verb for verb in VERBS if getattr(self, verb) is not None]
        if len(verbs) > 1:
            raise ValueError(
                f"A step does one thing, and this has `{verbs[0]}` and `{verbs[1]}`. Put `- ` before each."
            )
        if not verbs and not any(getattr(self, name) for name in OVERRIDES):
            raise ValueError("This step does nothing. Begin it with `do`, `tap`, `type`, `expect` or the like.")
        for name, wanted in _GOES_WITH.items():
            if getattr(self, name) is not None and self.verb not in wanted:
                raise ValueError(f"`{_key(name)}` goes with `{'` or `'.join(wanted)}`.")
        if (needed := _NEEDS.get(self.verb or "")) and not getattr(self, needed):
            raise ValueError(f"`{self.verb}` needs `{_key(needed)}`, to say where.")
        if self.until and not self.repeat:
            raise ValueError("`until` needs `repeat`, the most rounds to try, such as `repeat: 10`.")
        return self


def _key(field: str) -> str:
    return FlowStep.model_fields[field].alias or field


Item = Annotated[
    FlowStep, BeforeValidator(_bare_step, json_schema_input_type=Literal["back", "home", "skip"] | FlowStep)
]


class Flow(FlowModel):
    """An anyscreen flow."""

    version: Annotated[int, Field(ge=1, le=VERSION)] = VERSION
    name: Text | None = None
    device: Text | None = None
    """Where it runs unless `-d` says otherwise."""
    devices: dict[Name, AnyText] = {}
    """Several devices by name, for `on`. Steps begin on the first."""
    secrets: Annotated[list[Name], BeforeValidator(_words, json_schema_input_type=Name | list[Name])] = []
    """Environment variables that are typed for `{{NAME}}` and never stored."""
    vars: dict[Name, AnyText] = {}
    data: Text | None = None
    """A CSV file. The flow runs once for each row, with its columns as variables."""
    encoding: Annotated[str, AfterValidator(_known_encoding)] = "utf-8"
    """That of the `data` file, such as `windows-1252`, unless the file begins with a byte order mark."""
    timeout: Seconds | None = None
    """How long a step waits for its element or its check."""
    steps: Annotated[list[Item], Field(min_length=1)]

    @model_validator(mode="after")
    def _one_way_to_name_devices(self) -> Self:
        if self.device and self.devices:
            raise ValueError("Give `device` or `devices`, not both.")
        return self


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | Flow.model_json_schema()
