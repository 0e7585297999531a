"""The families of practice apps. Each is a function from a `Kit` to a `Task`."""

from collections.abc import Callable

from anyscreen.policy.practice.apps import (
    admin,
    collage,
    forms,
    hidden,
    lists,
    navigation,
    phone,
    records,
    spans,
    unseen,
    workaday,
)
from anyscreen.policy.practice.kit import Kit
from anyscreen.policy.practice.task import Task

FAMILIES: dict[str, tuple[Callable[[Kit], Task], int]] = {  # name: (builder, share of the tasks)
    "form": (forms.form, 16),
    "login": (forms.login, 3),
    "settings": (forms.settings, 9),
    "wizard": (forms.wizard, 2),
    "bare": (forms.bare, 6),
    "todo": (lists.todo, 6),
    "search": (lists.search, 4),
    "shop": (lists.shop, 3),
    "mail": (lists.mail, 5),
    "table": (records.rows, 11),
    "cards": (records.cards, 5),
    "slots": (records.slots, 4),
    "document": (records.document, 7),
    "menu": (navigation.menu, 6),
    "scrolling": (navigation.scrolling, 2),
    "tabbed": (hidden.tabbed, 3),
    "hunt": (hidden.hunt, 3),
    "phone": (phone.phone, 18),
    "collage": (collage.collage, 11),
    "span": (spans.span, 4),
    "admin": (admin.admin, 7),
}
CROWDED = {
    name: (FAMILIES[name][0], share)
    for name, share in {"form": 4, "login": 2, "settings": 2, "table": 2, "admin": 5, "cards": 1, "todo": 1}.items()
} | {
    "lookup": (workaday.lookup, 3),
    "account": (workaday.account, 2),
    "notes": (workaday.notes, 3),
    "far_down": (workaday.far_down, 2),
}
"""Learned last, and amid the clutter of a real application."""
HELD_OUT = {"ticket": (unseen.ticket, 2), "player": (unseen.player, 2)}
"""Recorded for validation alone."""
