"""What happens behind the page: requests, downloads and errors."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator

from anyscreen.agent.flows.checks.comparing import Contents, Count, Expected
from anyscreen.agent.flows.checks.problems import Hopeless, Lasting, Undecided, listed
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.conditions.page import is_at
from anyscreen.agent.flows.empty_variables import require_every
from anyscreen.agent.flows.keys import AnyCase, Phrase, ShortText, Text, Trait, key, one_or_more
from anyscreen.agent.meaning.words import quoted
from anyscreen.devices.errors import InputError
from anyscreen.devices.text.decoding import decoded
from anyscreen.policy.placeholders import PLACEHOLDER

if TYPE_CHECKING:
    from anyscreen.devices.web.downloads import Downloaded
    from anyscreen.devices.web.journal import Exchange

MAX_CONTENTS = 10_000_000
_REQUEST = re.compile(r"\s*(?:(?i:(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS))\s+)?((?:/|https?://|\*\*|\{\{).*)")
_STATUS = re.compile(r"[1-5](\d\d|xx)")
_SINCE = "since the last step that acted began"


def _a_request(text: str) -> str:
    if not _REQUEST.fullmatch(text):
        raise ValueError("A request is a path or a URL, perhaps after its method, such as `POST /api/orders`.")
    return text


def _a_status(text: str) -> str:
    if not (_STATUS.fullmatch(text) or PLACEHOLDER.fullmatch(text)):
        raise ValueError("A status is a number such as 201, or a kind such as 4xx.")
    return text


def _needs_a_browser(name: str) -> Hopeless:
    return Hopeless(f"`{name}` can be checked only in a browser. Put the step under `web:`.")


class RequestCondition(ConditionKind):
    may_close_popups = False

    request: Annotated[Text, AfterValidator(_a_request)] = key(
        "The last step that acted has led to this request: a path or a URL as for `url`, perhaps after a method.",
        "POST /api/orders",
    )
    status: Annotated[ShortText, AfterValidator(_a_status)] | None = key(
        "What it was last answered with. Without it, anything below 400.", 201, "4xx", default=None
    )

    def filled(self, values: Mapping[str, str]) -> Self:
        require_every(self.request, values)
        return super().filled(values)

    def wording(self) -> str:
        return f"{self.request} " + (f"is answered {self.status}" if self.status else "succeeds")

    def problem(self, observed: Observed) -> str | None:
        if not (browser := observed.browser):
            return _needs_a_browser("request")
        recent = [one for one in list(browser.journal.exchanges) if one.began >= observed.since]

        def said(exchanges: list["Exchange"]) -> str:
            texts = dict.fromkeys(one.reply(observed.screen.location).describe() for one in exchanges)
            return listed(observed.hide(list(texts)))

        if not (latest := {(one.method, one.url): one for one in self._among(recent, observed)}):
            others = said([one for one in recent if not one.is_asset])
            return f"No such request was made and answered {_SINCE}. " + (
                f"These were: {others}." if others else "None was."
            )
        wrong = [one for one in latest.values() if not self._is_wanted(one.status)]
        return f"It went otherwise: {said(wrong)}." if wrong else None

    def _among(self, exchanges: list["Exchange"], observed: Observed) -> Iterator["Exchange"]:
        if not (found := _REQUEST.fullmatch(self.request)):
            return
        method, wanted = (found[1] or "").upper(), observed.url_of(found[2])
        for one in exchanges:
            is_method = one.method == method if method else one.method != "OPTIONS"
            if is_method and is_at(wanted, observed.hide(one.url) if "{{" in wanted else one.url):
                yield one

    def _is_wanted(self, status: int) -> bool:
        return self.status in {str(status), f"{status // 100}xx"} if self.status else 0 < status < 400


class DownloadCondition(ConditionKind):
    may_close_popups = False

    download: Expected = key(
        "The last step that acted has led to the download of a file with this name.",
        "orders.csv",
        {"matches": r"^invoice-\d+\.pdf$"},
    )
    contents: Contents | None = key("Its text. Plain text stands for `contains`.", "Floor lamp,92", default=None)
    size: Count | None = key("Its size in bytes.", {"above": 1000}, default=None)

    def wording(self) -> str:
        claims = [
            f"name {self.download.wording()}",
            self.contents and f"text {self.contents.wording()}",
            self.size and f"size is {self.size.amount()} bytes",
        ]
        return f"a download whose {' and whose '.join(str(claim) for claim in claims if claim)}"

    def problem(self, observed: Observed) -> str | None:
        if not (browser := observed.browser):
            return _needs_a_browser("download")
        recent = [one for one in browser.downloaded if one.began >= observed.since]
        if fitting := [one for one in recent if not self.download.problem(observed.hide(one.name), "")]:
            try:
                return self._wrong(fitting[-1], observed)
            except OSError as error:
                return Hopeless(f"The download cannot be read ({error.strerror}).")
        if recent:
            return f"What was downloaded is {listed(observed.hide(one.name) for one in recent)}."
        failures = (e.label for e in observed.screen.elements if e.label.startswith("Could not download"))
        return next(failures, f"Nothing has been downloaded {_SINCE}.")

    def _wrong(self, file: "Downloaded", observed: Observed) -> str | None:
        name, size = quoted(observed.hide(file.name)), file.path.stat().st_size
        if self.size and (problem := self.size.unless_admitted(size, f"{name} has {size} bytes.")):
            return problem
        if not self.contents:
            return None
        if size > MAX_CONTENTS:
            return Undecided(f"{name} has over {MAX_CONTENTS:,} bytes, and is not read. Check its `size`.")
        if (text := _text_of(file)) is None:
            return Undecided(f"{name} is not plain text, so its `contents` are not read. Check its `size`.")
        return self.contents.problem(observed.hide(text), f"{name} holds")


def _text_of(file: "Downloaded") -> str | None:
    data = file.path.read_bytes()
    for encoding in () if data.startswith((b"%PDF", b"PK\x03\x04")) else ("utf-8", "windows-1252"):
        try:
            text = "".join(decoded([data], file.path, encoding))
        except InputError:
            continue
        return None if "\0" in text else text
    return None


Clean = Annotated[Literal["clean"], AnyCase]
Ignored = Annotated[list[Phrase], one_or_more(Phrase), Trait.FREE_TEXT]


def _ignoring(example: str) -> Any:
    return key("Pass over those that contain any of these texts.", [example], default=None)


class CleanCondition(ConditionKind):
    is_about_the_app = may_close_popups = False
    kinds: ClassVar[set[str]]

    def wording(self) -> str:
        return f"the {self.leading_key()} is clean"

    def problem(self, observed: Observed) -> str | None:
        if not observed.browser:
            return _needs_a_browser(self.leading_key())
        ignored = dict(self)["ignoring"] or []
        faults = [fault.text for fault in observed.hide(observed.browser.all_faults()) if fault.kind in self.kinds]
        texts = list(dict.fromkeys(text for text in faults if not any(part in text for part in ignored)))
        if not texts:
            return None
        said = "; ".join(quoted(text.partition("\n")[0], 200) for text in texts[:5])
        return Lasting(f"It has {len(texts)} error{'s' * (len(texts) > 1)}: {said}{'; …' * (len(texts) > 5)}.")


class ConsoleCondition(CleanCondition):
    kinds: ClassVar[set[str]] = {"console", "exception"}

    console: Clean = key("`clean`: so far the browser has had no console error and no uncaught exception.", "clean")
    ignoring: Ignored | None = _ignoring("ResizeObserver loop")


class NetworkCondition(CleanCondition):
    kinds: ClassVar[set[str]] = {"request"}

    network: Clean = key("`clean`: so far no request has failed, or been answered with 400 or more.", "clean")
    ignoring: Ignored | None = _ignoring("/analytics/")
