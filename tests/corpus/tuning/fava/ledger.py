"""A Beancount file's entries, written so that two ways to enter the same thing look the same."""

import re
from datetime import datetime
from decimal import Decimal

_ENTRY = re.compile(r"^[^\s;].*(?:\n[ \t]+\S.*)*", re.MULTILINE)
_POSTING = re.compile(r"([A-Z][\w-]*(?::[\w-]+)+)(?: (-?\d+(?:\.\d+)?)(?: EUR)?)?")
_NUMBER = re.compile(r"(?<= )-?\d+\.\d+(?= |$)")


def entries_in(text):
    today = datetime.now().astimezone().date().isoformat()
    for entry in _ENTRY.findall(text.replace(today, "today")):
        heading, *details = (" ".join(line.split()) for line in entry.splitlines())
        yield tuple(_NUMBER.sub(_without_last_zeros, line) for line in (heading, *sorted(_balanced(details))))


def _balanced(lines):
    """The amount of one posting may be left out, and so may the currency."""
    postings = [_POSTING.fullmatch(line) for line in lines]
    remainder = -sum(Decimal(posting[2]) for posting in postings if posting and posting[2])
    for line, posting in zip(lines, postings, strict=True):
        yield f"{posting[1]} {Decimal(posting[2] or remainder):.2f}" if posting else line


def _without_last_zeros(number):
    return number[0].rstrip("0").rstrip(".")
