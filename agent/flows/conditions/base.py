"""A condition, and what each kind of condition has to say."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import model_validator
from pydantic.json_schema import SkipJsonSchema

from anyscreen.agent.flows.checks.problems import Undecided
from anyscreen.agent.flows.checks.visibility import unread
from anyscreen.agent.flows.keys import FlowModel, Trait, or_text
from anyscreen.agent.flows.kinds import KeyGroup, Kinds
from anyscreen.agent.flows.site import Site, browser_of, is_path
from anyscreen.devices.base import Device
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Step
from anyscreen.policy.base import Policy

if TYPE_CHECKING:
    from anyscreen.devices.web.device import WebDevice


@dataclass(frozen=True)
class Observed:
    """What a condition is judged by, with secrets hidden."""

    screen: Screen
    variables: Mapping[str, str] = field(default_factory=dict)
    steps: Sequence[Step] = ()
    """The episode so far, with the messages and the requests that followed each action."""
    device: Device | None = None
    hide: Callable[[Any], Any] = lambda thing: thing
    """For whatever is taken from the device."""
    since: float = 0
    """When the last step that acted began, by `time.monotonic`."""
    site: Site = field(default_factory=Site)
    judge: Policy | None = None
    is_expected: bool = False
    """It is an `expect`, and not an `if` or an `until`."""
    evidence: list[str] = field(default_factory=list)
    """Where a condition says why it holds, if that is not plain."""
    memory: dict[object, Any] = field(default_factory=dict)
    """It lasts for all the looks of one check."""

    @property
    def browser(self) -> "WebDevice | None":
        return browser_of(self.device) if self.device else None

    def url_of(self, text: str) -> str:
        """An address as it is under the base URL. A path from the top fits any host."""
        is_relative = is_path(text) and not text.startswith("/")
        return self.site.url(text, self.device) if self.device and (is_relative or "://" in text) else text


class ConditionKind(KeyGroup):
    is_about_the_app: ClassVar[bool] = True
    """So that when it holds, it confirms an earlier step that was in doubt."""
    may_close_popups: ClassVar[bool] = True
    """A pop-up that hides the screen may be closed before it fails."""

    @abstractmethod
    def problem(self, observed: Observed) -> str | None:
        """Say why it does not hold, or return None if it does."""

    def confirms(self) -> bool:
        return self.is_about_the_app

    def depends_on_the_unread(self, screen: Screen) -> bool:
        """Whether a part of the page that was not read could change the answer."""
        return False

    def culprits(self, screen: Screen) -> list[Element]:
        """The elements for a report to point at when it fails."""
        return []

    def variables_read(self) -> list[str]:
        """Those that it names without braces."""
        return []


CONDITIONS: Kinds[ConditionKind] = Kinds(ConditionKind)  # type: ignore[type-abstract]


class Condition(FlowModel):
    """Something true of the screen. Plain text stands for `visible`. All the keys given must hold."""

    parts: SkipJsonSchema[tuple[ConditionKind, ...]]

    @classmethod
    def known_keys(cls) -> list[str]:
        return list(CONDITIONS.goes_with)

    @model_validator(mode="before")
    @classmethod
    def _in_parts(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        if not (parts := CONDITIONS.parse(written)):
            raise ValueError("Say what to check, with `visible`, `absent`, `element`, `url` or the like.")
        return {"parts": parts}

    def wording(self) -> str:
        return " and ".join(part.wording() for part in self.parts)

    def written(self) -> dict[str, Any]:
        """As a flow would have it."""
        dumps = (part.model_dump(mode="json", by_alias=True, exclude_none=True) for part in self.parts)
        return {name: value for dump in dumps for name, value in dump.items()}

    def problem(self, observed: Observed) -> str | None:
        problems = (part.problem(observed) for part in self.parts)
        return self.undecided(observed.screen) or next(filter(None, problems), None)

    def undecided(self, screen: Screen) -> str | None:
        """Say why this screen can show neither that it holds nor that it does not: a part of it is unread."""
        if (reason := unread(screen)) and any(part.depends_on_the_unread(screen) for part in self.parts):
            fix = "Give a slow page a longer `timeout`, show less of a large one, or check what is there."
            return Undecided(f"{reason} What this check looks for may be in the rest. {fix}")
        return None

    def culprits(self, screen: Screen, trouble: str) -> list[Element]:
        """Those of its parts, or else the near miss that `trouble` quotes."""
        found = [element for part in self.parts for element in part.culprits(screen)]
        return found or [e for e in screen.elements if e.label and f'"{e.label}"' in trouble]


Test = Annotated[Condition, or_text(Condition, "visible"), Trait.FREE_TEXT]
