"""What each key of a flow or of a project file takes."""

from functools import cache, lru_cache

from pydantic.fields import FieldInfo

from anyscreen.agent.flows.conditions.base import CONDITIONS
from anyscreen.agent.flows.keys import FlowModel, type_parts
from anyscreen.agent.flows.project_schema import ProjectFile
from anyscreen.agent.flows.steps.base import STEPS


@cache
def _every_key() -> list[tuple[str, FieldInfo]]:
    """Finding the kinds defines the models in their files."""
    kinds: list[type[FlowModel]] = [*STEPS.by_key.values(), *CONDITIONS.by_key.values()]
    models: set[type[FlowModel]] = {*kinds, ProjectFile, *FlowModel.descendants()}
    return [pair for model in models for pair in model.own_keys().items()]


@lru_cache(maxsize=1000)
def taken_by(name: str | int) -> list[object]:
    """The classes and traits of what a key takes, wherever in a flow it stands. An unknown key takes nothing."""
    return [part for known, field in _every_key() if known == name for part in type_parts(field)]


def example_of(name: str) -> str:
    """A text that a key takes, or nothing if the key means several things."""
    examples = {str(field.examples[0]) for known, field in _every_key() if known == name and field.examples}
    return examples.pop() if len(examples) == 1 else ""
