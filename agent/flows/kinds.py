"""Find the kinds of step, or of condition, in their folder, and tell which of them a mapping means."""

import importlib
import pkgutil
from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from anyscreen.agent.flows.keys import FlowModel


class KeyGroup(FlowModel):
    """A leading key, which is the first field, and the keys that go with it."""

    @classmethod
    def leading_key(cls) -> str:
        return next(iter(cls.own_keys()))

    @classmethod
    def share_of(cls, written: Mapping[str, Any]) -> dict[str, Any]:
        return {name: written[name] for name in cls.own_keys() if name in written}

    @abstractmethod
    def wording(self) -> str:
        """Say it in plain words, for reports and messages."""


K = TypeVar("K", bound=KeyGroup)


class Kinds(Generic[K]):
    """The subclasses of `base` that declare keys. Every module beside that of `base` is imported to find them."""

    def __init__(self, base: type[K]) -> None:
        self._base = base

    @cached_property
    def by_key(self) -> dict[str, type[K]]:
        package = importlib.import_module(self._base.__module__.rpartition(".")[0])
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
        kinds = [kind for kind in self._base.descendants() if kind.own_keys()]
        for kind in kinds:
            if rivals := [other for other in kinds if other is not kind and kind.leading_key() in other.own_keys()]:
                raise TypeError(f"{kind.__name__} begins with `{kind.leading_key()}`, a key of {rivals[0].__name__}.")
        return {kind.leading_key(): kind for kind in sorted(kinds, key=lambda kind: kind.leading_key())}

    @cached_property
    def goes_with(self) -> dict[str, list[str]]:
        """For every key, the leading keys of the kinds that have it."""
        found: dict[str, list[str]] = {}
        for leading, kind in self.by_key.items():
            for name in kind.own_keys():
                found.setdefault(name, []).append(leading)
        return found

    def parse(self, written: Mapping[str, Any]) -> list[K]:
        """Return one for each leading key, in the order written. Every other key must go with one of them."""
        written = {name: value for name, value in written.items() if value is not None}
        unknown = {name: value for name, value in written.items() if name not in self.goes_with}
        FlowModel.model_validate(unknown)  # it has no keys, so it refuses each of these at its own place
        for name in written:
            if written.keys().isdisjoint(self.goes_with[name]):
                raise ValueError(f"`{name}` goes with `{'` or `'.join(self.goes_with[name])}`.")
        kinds = [self.by_key[name] for name in written if name in self.by_key]
        for kind in kinds:
            for name, field in kind.own_keys().items():
                if field.is_required() and name not in written:
                    example = f", such as `{name}: {field.examples[0]}`" if field.examples else ""
                    raise ValueError(f"`{kind.leading_key()}` needs `{name}`{example}.")
        return [kind.model_validate(kind.share_of(written)) for kind in kinds]
