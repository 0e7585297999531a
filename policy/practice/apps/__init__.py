"""The families of practice apps. Each is a function from a `Kit` to a `Task`."""

from collections.abc import Callable

from anyscreen.policy.practice.apps import collage, forms, lists, navigation, phone, records, unseen
from anyscreen.policy.practice.kit import Kit
from anyscreen.policy.practice.task import Task

FAMILIES: dict[str, tuple[Callable[[Kit], Task], int]] = {  # name: (builder, share of the tasks)
    "form": (forms.form, 14),
    "login": (forms.login, 4),
    "settings": (forms.settings, 10),
    "wizard": (forms.wizard, 2),
    "bare": (forms.bare, 9),
    "todo": (lists.todo, 5),
    "search": (lists.search, 4),
    "shop": (lists.shop, 3),
    "mail": (lists.mail, 5),
    "table": (records.rows, 11),
    "cards": (records.cards, 4),
    "slots": (records.slots, 3),
    "document": (records.document, 7),
    "menu": (navigation.menu, 7),
    "scrolling": (navigation.scrolling, 2),
    "phone": (phone.phone, 10),
    "collage": (collage.collage, 7),
}
HELD_OUT = {"ticket": (unseen.ticket, 2), "player": (unseen.player, 2)}
"""Recorded for validation alone."""
