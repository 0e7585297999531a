"""Schemes and what stands behind each: ours, and those that other packages add by entry points."""

import logging
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Generic, TypeVar

from anyscreen.devices.errors import AnyscreenError

T = TypeVar("T")

logger = logging.getLogger(__name__)

_SCHEME = re.compile(r"[a-z][a-z0-9_-]+")  # one letter is a drive's, on Windows


@dataclass
class Registry(Generic[T]):
    """Installed packages are searched only for a scheme that is not ours, and a plug-in is imported when it is used."""

    group: str
    built_in: Mapping[str, T]
    reserved: Collection[str]
    """Other schemes that no plug-in may take."""
    error: type[AnyscreenError]

    def __contains__(self, scheme: str) -> bool:
        return scheme in self.built_in or (self._is_free(scheme) and scheme in self.plugins)

    def __iter__(self) -> Iterator[str]:
        yield from self.built_in
        yield from self.plugins

    @cached_property
    def plugins(self) -> dict[str, list[EntryPoint]]:
        found = entry_points(group=self.group)
        return {name: list(found.select(name=name)) for name in sorted(found.names) if self._is_free(name)}

    @contextmanager
    def using(self, scheme: str) -> Iterator[T]:
        """Yield a scheme's entry. If a plug-in crashes, in its import or in the block, the error names its package."""
        if scheme in self.built_in:
            yield self.built_in[scheme]
            return
        points = self.plugins[scheme]
        packages = " and ".join(sorted(point.dist.name if point.dist else point.module for point in points))
        if len(points) > 1:
            raise self.error(f"Both {packages} provide `{scheme}`. Uninstall all but one.")
        logger.debug("`%s` is %s, from %s", scheme, points[0].value, packages)
        try:
            yield points[0].load()
        except AnyscreenError:
            raise
        except Exception as error:
            logger.debug("The plug-in `%s` crashed", scheme, exc_info=True)
            why = f"{type(error).__name__}: {error}"
            raise self.error(f"The plug-in `{scheme}` is broken ({why}). Repair or uninstall {packages}.") from error

    def _is_free(self, scheme: str) -> bool:
        return bool(_SCHEME.fullmatch(scheme)) and scheme not in self.built_in and scheme not in self.reserved
