"""Run cases in a browser, and tabulate how they went."""

import argparse
import time
from contextlib import contextmanager
from dataclasses import dataclass

from anyscreen.devices import ActionError, Open, connect
from tests.support.site import Site
from tests.widgets.case import WidgetCase

_RENDERED = """async () => {
  while (!errors.length && !(document.querySelector("form") && "state" in window))
    await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return errors;
}"""
_APP = "({state: window.state, submitted: window.submitted, neighbour: document.querySelector('form input').value})"


class CaseError(AssertionError):
    """Why a case failed."""


@dataclass(frozen=True)
class CaseResult:
    case: WidgetCase
    failure: str
    """Empty if it passed."""
    seconds: float


@dataclass(frozen=True)
class Gallery:
    """A browser, and the address at which the bundled pages are served."""

    device: object
    url: str

    def open(self, library, page):
        self.device.execute(Open(name=f"{self.url}/{library}.html?case={page}"))
        if errors := self.device.evaluate(_RENDERED):
            raise CaseError(f"The page did not render: {errors[0]}")

    def check(self, case):
        """Carry out a case, and raise `CaseError` unless all is as it expects."""
        self.open(case.library, case.page)
        before = self.device.evaluate(_APP)
        if (before["state"] == case.state) != case.is_refusal:
            raise CaseError(f"The case is unsound: the state starts as {before['state']!r}")
        for step in case.steps:
            self._send(step, is_refused=case.is_refusal and step is case.steps[-1])
        screen = self.device.capture()
        after = self.device.evaluate(_APP)
        if after["submitted"]:
            raise CaseError("The form was submitted")
        if after["neighbour"] != before["neighbour"]:
            raise CaseError(f"The field before the widget now holds {after['neighbour']!r}")
        if after["state"] != case.state:
            raise CaseError(f"The state is {after['state']!r}, not {case.state!r}")
        if case.shows is not None:
            with _failing_as("Afterwards"):
                value = screen.find(case.steps[-1].label, near=case.steps[-1].near).value
            if value.split() != case.shows.split():
                raise CaseError(f"The state is right, but the capture shows {value!r}, not {case.shows!r}")

    def _send(self, step, is_refused):
        with _failing_as("Not found"):  # which is no refusal
            action = step.on(self.device.capture())
        try:
            self.device.execute(action)
        except ActionError as error:
            if not is_refused:
                raise CaseError(f"Refused: {error}") from error
        else:
            if is_refused:
                raise CaseError("The action raised no error")


@contextmanager
def _failing_as(prefix):
    try:
        yield
    except ActionError as error:
        raise CaseError(f"{prefix}: {error}") from error


@contextmanager
def open_gallery(bundles):
    with Site(bundles) as site, connect("about:blank") as device:
        yield Gallery(device, site.url)


def run_cases(cases, bundles):
    """Yield each case's result as it ends. All share one browser."""
    with open_gallery(bundles) as gallery:
        for case in cases:
            started, failure = time.monotonic(), ""
            try:
                gallery.check(case)
            except CaseError as error:
                failure = str(error)
            yield CaseResult(case, failure, time.monotonic() - started)


def format_table(results):
    """Lay out the passes by skill and library, and the total."""

    def score(skill, library):
        chosen = [r for r in results if skill in (r.case.skill, "all") and library in (r.case.library, "all")]
        return f"{sum(not r.failure for r in chosen)}/{len(chosen)}" if chosen else "."

    skills = [*dict.fromkeys(result.case.skill for result in results), "all"]
    libraries = [*dict.fromkeys(result.case.library for result in results), "all"]
    rows = [["", *libraries], *([skill, *(score(skill, library) for library in libraries)] for skill in skills)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    share = sum(not result.failure for result in results) / len(results)
    seconds = sum(result.seconds for result in results)
    return "\n".join([*lines, "", f"{score('all', 'all')} passed ({share:.0%}) in {seconds:.0f} s"])


def main(cases, bundles, arguments=None):
    """Run the cases that the command line picks, print the failures and the table, and return the exit code."""
    parser = argparse.ArgumentParser(description="Try the driver's skills on real components.")
    parser.add_argument("--library", action="append", choices=sorted({case.library for case in cases}))
    parser.add_argument("--skill", action="append", choices=sorted({case.skill for case in cases}))
    parser.add_argument("-k", default="", metavar="TEXT", help="only cases with this in library/skill/page/value")
    options = parser.parse_args(arguments)
    chosen = [
        case
        for case in cases
        if case.library in (options.library or [case.library])
        and case.skill in (options.skill or [case.skill])
        and options.k.casefold() in case.name.casefold()
    ]
    if not chosen:
        parser.error("No case matches. Give fewer filters.")
    results = []
    for result in run_cases(chosen, bundles):
        results.append(result)
        if result.failure:
            print(f"{result.case.name} ({result.seconds:.1f} s): {result.failure}", flush=True)  # noqa: T201
    print(f"\n{format_table(results)}")  # noqa: T201
    return int(any(result.failure for result in results))
