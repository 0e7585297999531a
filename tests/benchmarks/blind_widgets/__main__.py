"""Print the share of the blind cases that pass: `python -m tests.benchmarks.blind_widgets`."""

import argparse
from collections import deque
from pathlib import Path

from tests.benchmarks.blind_widgets.cases import CASES
from tests.support.npm import TOOLS
from tests.widgets.build import build
from tests.widgets.runner import CaseError, open_gallery

PAGES = Path(__file__).with_name("pages")
BUNDLES = TOOLS / "blind_widgets"


def find_failures(cases, bundles):
    """Return each case that fails, with the reason."""
    waiting, failures = deque(cases), []
    while waiting:
        with open_gallery(bundles) as gallery:
            while waiting:
                case = waiting.popleft()
                try:
                    gallery.check(case)
                except CaseError as error:
                    failures.append((case, str(error)))
                except Exception as error:  # noqa: BLE001
                    failures.append((case, f"Unexpected {error!r}"))
                    break  # this browser may be broken, so the remaining cases get a new one
    return failures


def main():
    parser = argparse.ArgumentParser(description="Score the driver's skills on the blind component libraries.")
    parser.add_argument("--unblind", action="store_true", help="also print the failures, which ends the blindness")
    options = parser.parse_args()
    failures = find_failures(CASES, build(PAGES, BUNDLES))
    if options.unblind:
        for case, reason in failures:
            print(f"{case.name}: {reason}")
    for library in [*dict.fromkeys(case.library for case in CASES), "all"]:
        total = sum(library in (case.library, "all") for case in CASES)
        passed = total - sum(library in (case.library, "all") for case, _ in failures)
        print(f"{library:<10}{passed}/{total} ({passed / total:.0%})")


if __name__ == "__main__":
    main()
