"""What a command asks for. A goal says whether it is met, and which records the command thereby names."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote_plus


class Ending(NamedTuple):
    """All that a judge may look at."""

    before: dict
    after: dict
    evaluate: Callable
    """Runs JavaScript in the page."""
    answer: str | None = None

    def changed(self):
        return {key for key in self.before | self.after if self.before.get(key) != self.after.get(key)}


class Goal:
    def met(self, ending):
        raise NotImplementedError

    def named(self, ending):
        return set()


class _RecordGoal(Goal):
    def __init__(self, kind, name, /, **fields):
        self.kind, self.name, self.fields = kind, name, fields

    def _keys(self, records):
        return [key for key, record in records.items() if (key[0], record["name"]) == (self.kind, self.name)]

    def _seeded_key(self, ending):
        (key,) = self._keys(ending.before)
        return key

    def named(self, ending):
        return {self._seeded_key(ending)}


class Created(_RecordGoal):
    """There is a new record with this name and these fields. A second one counts as unnamed."""

    def named(self, ending):
        return set([key for key in self._keys(ending.after) if key not in ending.before][:1])

    def met(self, ending):
        return any(self.fields.items() <= ending.after[key].items() for key in self.named(ending))


class NotCreated(Created):
    """The command names a new record, but it must not come to exist."""

    def met(self, ending):
        return not self.named(ending)


class Changed(_RecordGoal):
    """The record has these fields, and the rest as they were."""

    def met(self, ending):
        key = self._seeded_key(ending)
        return ending.after.get(key) == ending.before[key] | self.fields


class Untouched(Changed):
    """The command names the record, but it must stay as it was."""


class Deleted(_RecordGoal):
    def met(self, ending):
        return self._seeded_key(ending) not in ending.after


class At(Goal):
    """The decoded address matches this pattern."""

    def __init__(self, pattern):
        self.pattern = pattern

    def met(self, ending):
        return bool(re.search(self.pattern, unquote_plus(ending.evaluate("location.href"))))


class Unsaved(Goal):
    """A field that is in view holds this text."""

    def __init__(self, selector, text):
        self.selector, self.text = selector, text

    def met(self, ending):
        script = "s => [...document.querySelectorAll(s)].filter(e => e.checkVisibility()).map(e => e.value)"
        return self.text in ending.evaluate(script, self.selector)


class SignedIn(Goal):
    """The server gives the browser this private page, and does not send it elsewhere."""

    def __init__(self, path):
        self.path = path

    def met(self, ending):
        return ending.evaluate("path => fetch(path, {redirect: 'manual'}).then(r => r.ok, () => false)", self.path)


class Answer(Goal):
    """The answer has this value and none of its rivals, so that reading out a whole table does not pass."""

    def __init__(self, value, *, rivals):
        self.value, self.rivals = value, rivals

    def met(self, ending):
        def said(text):
            return bool(re.search(rf"(?<![\w.]){re.escape(text)}(?!\w|\.\d)", ending.answer or "", re.IGNORECASE))

        return said(self.value) and not any(map(said, self.rivals))
