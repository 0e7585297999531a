"""The families of synthetic apps. Each is a function from an `AppBuilder` to a `SyntheticTask`."""

from collections.abc import Callable

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder
from anyscreen.agent.learning.synthetic.apps import (
    bare,
    collage,
    forms,
    gestures,
    hidden,
    implied,
    lists,
    navigation,
    phone,
    records,
    social,
    spans,
)
from anyscreen.agent.learning.synthetic.task import SyntheticTask

FAMILIES: dict[str, tuple[Callable[[AppBuilder], SyntheticTask], int]] = {  # name: (builder, share of the tasks)
    "form": (forms.form, 14),
    "login": (forms.login, 3),
    "settings": (forms.settings, 9),
    "wizard": (forms.wizard, 2),
    "bare": (bare.bare, 9),
    "todo": (lists.todo, 6),
    "search": (lists.search, 4),
    "shop": (lists.shop, 3),
    "mail": (lists.mail, 5),
    "table": (records.rows, 9),
    "cards": (records.cards, 5),
    "slots": (records.slots, 4),
    "document": (records.document, 7),
    "menu": (navigation.menu, 6),
    "scrolling": (navigation.scrolling, 2),
    "tabbed": (hidden.tabbed, 3),
    "hunt": (hidden.hunt, 3),
    "phone": (phone.phone, 18),
    "collage": (collage.collage, 11),
    "span": (spans.span, 6),
    "toolbar": (collage.toolbar, 2),
    "feed": (social.feed, 4),
    "forwarding": (social.forwarding, 2),
    "cascade": (social.cascade, 2),
    "catalogue": (implied.catalogue, 4),
    "aside": (implied.aside, 3),
}
HARD = {
    name: (FAMILIES[name][0], share) for name, share in {"collage": 8, "settings": 3, "document": 3, "todo": 6}.items()
} | {
    "switchboard": (forms.switchboard, 14),
    "one_end": (spans.one_end, 12),
    "namesakes": (records.namesakes, 5),
}
"""What is learned slowest. So there are further apps of these."""
GESTURES = {"context_menu": (gestures.context_menu, 8), "double_click": (gestures.double_click, 2)}
"""Recorded along with the widget pages."""
