"""How a key of a flow is declared: the type of its value, and what the manual says of it."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema
from pydantic.fields import FieldInfo

from anyscreen.agent.flows.empty_variables import require_words
from anyscreen.policy.placeholders import fill

MAX_TEXT = 10_000


class Trait(Enum):
    """Put one in a value's `Annotated` type."""

    FREE_TEXT = auto()
    """A ` #` in it may be meant as text, so YAML must not take that for a comment."""
    MAY_BE_EMPTY = auto()
    FOUND_WITHIN_TEXT = auto()
    """It is looked for within longer text, where it would be found too easily if a variable in it were empty."""
    BARE = auto()
    """The key alone is a step, as in `- back`."""
    JSON = auto()
    """Its keys keep their case, and a number, `true`, `false` or `null` without quotes is that and not text."""


def key(description: str, *examples: object, default: object = ..., alias: str | None = None) -> Any:
    """Declare a key, which is required unless it has a default. The description and the examples are for users."""
    return Field(default, alias=alias, description=description, examples=list(examples))


def folded(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("It is empty. Give it some text; text that begins with `#` needs quotes.")
    return text


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})  # an editor reads `007` and `no` as these

AnyCase = BeforeValidator(folded)
AnyText = Annotated[str, Field(max_length=MAX_TEXT), _SCALAR, Trait.FREE_TEXT, Trait.MAY_BE_EMPTY]
ShortText = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_not_blank), _SCALAR]
Text = Annotated[ShortText, Trait.FREE_TEXT]
Phrase = Annotated[Text, Trait.FOUND_WITHIN_TEXT]
Name = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
Seconds = Annotated[float, Field(ge=0, le=600)]
Bare = Annotated[
    Literal[True], BeforeValidator(lambda value: folded(value) in ("", "true", "yes") or value), Trait.BARE
]
Platforms = Literal["web", "android", "androidtv", "ios", "iphone", "ipad", "appletv"]


class FlowModel(BaseModel):
    """A mapping in a flow."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True)

    @classmethod
    @cache
    def own_keys(cls) -> dict[str, FieldInfo]:
        return {field.alias or name: field for name, field in cls.model_fields.items() if field.description}

    @classmethod
    def known_keys(cls) -> list[str]:
        """All that may be written in it."""
        return list(cls.own_keys())

    @classmethod
    def descendants(cls) -> list[type[Self]]:
        return [found for child in cls.__subclasses__() for found in (child, *child.descendants())]

    def filled(self, values: Mapping[str, str]) -> Self:
        """Return this with the variables put into its texts. Raises `EmptyVariable`."""
        fields = type(self).model_fields
        return self.model_copy(update={name: _filled(value, fields[name], values) for name, value in self})


def one_or_more(item: Any) -> BeforeValidator:
    """Let one value stand for a list of one."""
    return BeforeValidator(
        lambda value: [value] if isinstance(value, str | int) else value, json_schema_input_type=item | list[item]
    )


def or_text(model: type[FlowModel], meant: str) -> BeforeValidator:
    """Let plain text stand for a mapping with just the key that is `meant`."""
    return BeforeValidator(
        lambda value: {meant: value} if isinstance(value, str) else value, json_schema_input_type=Text | model
    )


@cache
def type_parts(field: FieldInfo) -> list[object]:
    """Every class and trait that a key's type is made of."""

    def parts(annotation: object) -> list[object]:
        return [get_origin(annotation) or annotation, *(part for arg in get_args(annotation) for part in parts(arg))]

    return [*field.metadata, *parts(field.annotation)]


def contents(value: object) -> Iterator[object]:
    """A value of a flow, and all that it holds at any depth."""
    yield value
    if isinstance(value, FlowModel | dict):
        value = list(dict(value).values())
    for inner in value if isinstance(value, list | tuple) else ():
        yield from contents(inner)


def _filled(value: Any, field: FieldInfo, values: Mapping[str, str]) -> Any:
    if type(value) is str:
        if Trait.MAY_BE_EMPTY not in type_parts(field):
            require_words(value, values, found_within_text=Trait.FOUND_WITHIN_TEXT in type_parts(field))
        return fill(value, values)
    if isinstance(value, list | tuple):
        return type(value)(_filled(item, field, values) for item in value)
    if isinstance(value, dict):
        return {name: _filled(item, field, values) for name, item in value.items()}
    return value.filled(values) if isinstance(value, FlowModel) else value
