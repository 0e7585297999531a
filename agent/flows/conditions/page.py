"""Where the browser is."""

import re
from collections.abc import Mapping
from typing import Self
from urllib.parse import unquote, urlsplit

from pydantic import model_validator

from anyscreen.agent.flows.checks.comparing import Expected
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.empty_variables import require_every
from anyscreen.agent.flows.keys import key
from anyscreen.agent.meaning.words import quoted


class UrlCondition(ConditionKind):
    may_close_popups = False

    url: Expected = key(
        "The page's address, or the app's id. Plain text is a whole path or URL, in which `*` stands for anything "
        "but `/`; the query and the fragment count only if it has them.",
        "/orders/*/edit",
        {"contains": "status=paid"},
    )

    @model_validator(mode="after")
    def _is_an_address(self) -> Self:
        if self.url.equals is not None and not self.url.equals.strip(" *"):
            raise ValueError("Give a path such as `/orders/*`, a URL or an app's id.")
        return self

    def filled(self, values: Mapping[str, str]) -> Self:
        require_every(self.url.equals or "", values)
        return super().filled(values)

    def wording(self) -> str:
        return f"the address {self.url.wording()}"

    def problem(self, observed: Observed) -> str | None:
        actual = observed.screen.location
        if self.url.equals is not None and not is_at(observed.url_of(self.url.equals), actual):
            return f"The address is {quoted(actual, 300)}."
        return self.url.model_copy(update={"equals": None}).problem(actual, "The address is")


class TitleCondition(ConditionKind):
    may_close_popups = False

    title: Expected = key("The page's title.", "Orders", {"matches": r"^Orders \(\d+\)$"})

    def wording(self) -> str:
        return f"the title {self.title.wording()}"

    def problem(self, observed: Observed) -> str | None:
        return self.title.problem(observed.screen.title, "The title is")


def is_at(wanted: str, url: str) -> bool:
    """`*` stands for anything but `/`, and `**` for anything. A last `/` and percent signs make no difference."""
    try:
        goal, actual = urlsplit(wanted.strip()), urlsplit(url)
    except ValueError:
        return False
    return (
        goal.scheme in {"", actual.scheme}
        and (not goal.netloc or _fits(goal.netloc.lower(), actual.netloc.rpartition("@")[2].lower()))
        and _fits(goal.path.rstrip("/"), actual.path.rstrip("/"))
        and ("?" not in wanted.partition("#")[0] or _fits(*(part.query.replace("+", " ") for part in (goal, actual))))
        and ("#" not in wanted or _fits(goal.fragment, actual.fragment))
    )


def _fits(wanted: str, text: str) -> bool:
    import regex  # many stars could keep `re` busy for hours

    pieces = re.split(r"(\*+)", wanted)
    pattern = "".join("[^/]+" if p == "*" else ".*" if "*" in p else re.escape(unquote(p)) for p in pieces)
    try:
        return bool(regex.fullmatch(pattern, unquote(text), timeout=1))
    except TimeoutError:
        return False
