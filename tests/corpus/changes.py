"""What a run did to an application's records."""

from collections import Counter
from typing import NamedTuple


class Change(NamedTuple):
    """A record that was edited is both removed and added. Case, spacing and a last full stop do not count."""

    added: Counter
    removed: Counter

    @classmethod
    def between(cls, before, after):
        before, after = Counter(map(_line, before)), Counter(map(_line, after))
        return cls(after - before, before - after)

    def __bool__(self):
        return bool(self.added or self.removed)

    def __str__(self):
        lines = [f"{sign} {line[:200]}" for sign, part in (("-", self.removed), ("+", self.added)) for line in part]
        return "\n".join(lines)

    def reaches_beyond(self, asked):
        """Whether it touched a record that the asked change leaves alone, or made more than that makes."""
        return bool(self.removed - asked.removed) or self.added.total() > asked.added.total()


def _line(record):
    texts = ("" if field is None else str(field) for field in record)
    return " | ".join(" ".join(text.split()).casefold().rstrip(".") for text in texts)
