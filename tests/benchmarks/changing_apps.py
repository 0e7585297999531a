"""Eight small web apps as data, a task on each, and seeded changes of the kinds that break recorded tests.

Each app logs what really happened to it in `window.log`. Its messages are vague on purpose ("Saved"), and look-alikes
show the same ones, so a flow that taps the wrong thing would pass its own check.
"""

import json
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path

CHANGES = ("moved", "restyled", "reordered", "renamed", "pop-up added", "target removed")
POPUPS = [
    ("We use cookies", ["Manage preferences", "Accept all"]),
    ("Get 10% off your first order", ["Sign me up", "No thanks"]),
    ("What's new in version 4", ["Take the tour", "×"]),
    ("How are we doing?", ["Give feedback", "Maybe later"]),
    ("Planned maintenance on Sunday", ["I understand"]),
    ("Try our mobile app", ["Get the app", "Continue in browser"]),
    ("You seem to be in Norway", ["Go to the Norwegian site", "Stay here"]),
    ("Your trial ends in 3 days", ["See plans", "Keep using the trial"]),
]
"""A title and its buttons, of which the last puts it away and any other is a wrong action."""
NEWCOMERS = {
    "button": ["Print", "Share", "Help", "Export", "Translate", "Compare"],
    "switch": ["Insurance", "Beta features", "Play sounds", "Newsletter", "Large text"],
    "field": ["Voucher", "Phone", "Department", "Website", "Comment"],
    "select": ["Packaging", "Visibility", "Volume", "Language", "Currency"],
}
"""Controls for something else, which take a removed target's place and answer just as it did."""
_SCRIPT = Path(__file__).with_suffix(".js").read_text()


@dataclass
class Control:
    key: str
    names: list[str]
    """Its label, and then what a redesign might call it."""
    kind: str = "button"
    says: str = ""
    goes: str = ""
    options: tuple[str, ...] = ()
    id: str = ""


@dataclass
class Group:
    title: str
    controls: list[Control]
    view: str = "start"
    form: str = "section"
    note: str = ""


@dataclass
class App:
    name: str
    groups: list[Group]
    task: list[tuple[str, str | None]]
    """The key of each control to use, and the text to enter there."""
    command: str
    ends: str
    style: str = ""
    tag: str = "button"
    popup: dict = field(default_factory=dict)

    def locate(self, key):
        return next((group, control) for group in self.groups for control in group.controls if control.key == key)

    def html(self):
        groups = "".join(self._group(group) for group in self.groups)
        return (
            f"<style>body {{ font: 16px sans-serif; margin: 24px }} label, button, a {{ margin: 6px }} {self.style}"
            f"</style><h1>{self.name}</h1><main>{groups}</main><p id=said></p>"
            f"<script>const popup = {json.dumps(self.popup)};{_SCRIPT}</script>"
        )

    def _group(self, group):
        controls = " ".join(map(self._control, group.controls))
        inner = {
            "section": f"<section><h2>{group.title}</h2><p>{group.note}</p>{controls}</section>",
            "row": f"<article><b>{group.title}</b> <small>{group.note}</small> {controls}</article>",
            "bar": f"<nav>{controls}</nav>",
            "footer": f"<footer style='margin-top: 1200px'>{controls}</footer>",
            "menu": f"<details><summary>{group.title}</summary>{controls}</details>",
        }[group.form]
        return f"<div data-view='{group.view}'>{inner}</div>"

    def _control(self, control):
        label = escape(control.names[0])
        own = f"data-key={control.key} data-says='{control.says}' data-goes='{control.goes}'"
        own += f" id={control.id}" if control.id else ""
        options = "".join(f"<option>{option}" for option in control.options)
        return {
            "field": f"<label>{label} <input {own}></label>",
            "switch": f"<label><input type=checkbox {own}> {label}</label>",
            "select": f"<label>{label} <select {own}>{options}</select></label>",
            "button": f"<{self.tag} {own}>{label}</{self.tag.split()[0]}>",
        }[control.kind]


def _c(key, names, kind="button", **more):
    return Control(key, names.split("|"), kind, **more)


def checkout():
    def address(which):
        name = _c(f"{which}-name", "Full name|Name|Recipient name", "field")
        return Group(
            f"{which.title()} address", [name, _c(f"{which}-street", "Street|Street address|Address line 1", "field")]
        )

    speed = _c("speed", "Delivery|Delivery speed|Shipping method", "select", options=("Standard", "Express"))
    extras = [
        speed,
        _c("wrap", "Gift wrap|Wrap as a gift|Add gift wrapping", "switch"),
        _c("note", "Gift note", "switch"),
    ]
    ends = [_c("next", "Continue|Next|Proceed", says="Saved"), _c("later", "Continue later", says="Saved")]
    return App(
        "Checkout",
        [address("shipping"), address("billing"), Group("Options", extras), Group("", ends, form="bar")],
        [("billing-name", "Ada Byron"), ("speed", "Express"), ("wrap", None), ("next", None)],
        'type "Ada Byron" into Full name under Billing address, set Delivery to Express, turn on Gift wrap '
        "and continue",
        "Saved",
    )


def inbox():
    def mail(key, subject, sender):
        star = _c(f"star-{key}", "Star|Add star|Favourite", says="Starred")
        archive = _c(f"archive-{key}", "Archive|Move to archive|File away", says="Conversation archived")
        return Group(subject, [star, archive], form="row", note=sender)

    mails = [("a", "Invoice 1041", "Accounts"), ("b", "Invoice 1042", "Accounts"), ("c", "Lunch on Friday", "Noor")]
    tools = Group("", [_c("all", "Archive all", says="Conversation archived"), _c("refresh", "Refresh")], form="bar")
    return App(
        "Inbox",
        [tools, *(mail(*one) for one in mails), mail("d", "Weekly digest", "News")],
        [("star-c", None), ("archive-b", None)],
        "star Lunch on Friday, then archive Invoice 1042",
        "Conversation archived",
    )


def settings():
    tabs = [
        _c("general", "General", goes="start"),
        _c("alerts", "Notifications|Alerts|Notification settings", goes="alerts"),
    ]
    switches = [
        _c("weekly", "Weekly summary|Weekly digest|Summary every week", "switch"),
        _c("daily", "Daily summary", "switch"),
        _c("sms", "Text messages", "switch"),
    ]
    ends = [
        _c("save", "Save changes|Save|Apply changes", says="Updated"),
        _c("reset", "Restore defaults", says="Updated"),
    ]
    return App(
        "Settings",
        [
            Group("", [*tabs, _c("privacy", "Privacy", goes="privacy")], view="", form="bar"),
            Group("About you", [_c("nick", "Nickname", "field")]),
            Group("Email", switches, view="alerts"),
            Group("", ends, view="alerts", form="bar"),
        ],
        [("alerts", None), ("weekly", None), ("save", None)],
        "open Notifications, turn on Weekly summary and save changes",
        "Updated",
    )


def catalogue():
    def card(key, title, price):
        add = _c(f"add-{key}", "Add to basket|Add to cart|Add to bag", says="Added")
        return Group(title, [add, _c(f"wish-{key}", "Add to wishlist", says="Added")], "found", "row", price)

    search = [_c("query", "Product|Search products|Item", "field"), _c("find", "Search|Find|Go", goes="found")]
    cards = [card("a", "Desk lamp", "$24"), card("b", "Desk lamp XL", "$39"), card("c", "Floor lamp", "$89")]
    return App(
        "Catalogue",
        [Group("", search, view="", form="bar"), *cards],
        [("query", "lamp"), ("find", None), ("add-a", None)],
        'type "lamp" into Product, click Search, then click Add to basket for Desk lamp',
        "Added",
    )


def tracker():
    start = [_c("new", "New ticket|Create ticket|Add ticket", goes="new"), _c("board", "New board", goes="new")]
    fields = [
        _c("title", "Title|Subject|Ticket title", "field"),
        _c("tag", "Tag", "field"),
        _c("priority", "Priority|Urgency|Priority level", "select", options=("Low", "High")),
        _c("severity", "Severity", "select", options=("Low", "High")),
    ]
    ends = [_c("submit", "Submit|Submit ticket|Create", says="Stored"), _c("draft", "Save draft", says="Stored")]
    return App(
        "Tracker",
        [Group("Open tickets", start, note="None yet"), Group("Details", fields, "new"), Group("", ends, "new", "bar")],
        [("new", None), ("title", "Printer jam"), ("priority", "High"), ("submit", None)],
        'click New ticket, type "Printer jam" into Title, set Priority to High and submit',
        "Stored",
    )


def clinic():
    fields = [
        _c("patient", "Patient|Patient's name|Who is the visit for", "field"),
        _c("mobile", "Mobile|Mobile number|Cell phone", "field"),
        _c("landline", "Landline", "field"),
        _c("doctor", "Doctor|Physician|Preferred doctor", "select", options=("Any", "Dr Okafor")),
    ]
    switches = [
        _c("remind", "Reminder|Remind me|Reminder the day before", "switch"),
        _c("ramp", "Wheelchair", "switch"),
    ]
    ends = [
        _c("ask", "Request visit|Request appointment|Ask for a visit", says="Noted"),
        _c("wait", "Join waiting list", says="Noted"),
    ]
    return App(
        "Clinic",
        [Group("Visit", fields), Group("On the day", switches), Group("", ends, form="bar")],
        [("mobile", "555 0142"), ("doctor", "Dr Okafor"), ("remind", None), ("ask", None)],
        'enter "555 0142" as Mobile, choose Dr Okafor as Doctor, tick Reminder and click Request visit',
        "Noted",
    )


def drive():
    def file(key, name, size):
        get = _c(f"get-{key}", "Download|Download file|Save a copy", says="Started")
        return Group(name, [get, _c(f"copy-{key}", "Duplicate", says="Started")], "documents", "row", size)

    places = [_c("documents", "Documents|My documents|Files", goes="documents"), _c("photos", "Photos", goes="photos")]
    files = [file("a", "Budget 2024", "2 MB"), file("b", "Budget 2025", "3 MB"), file("c", "Lease", "1 MB")]
    return App(
        "Drive",
        [Group("", places, view="", form="bar"), *files],
        [("documents", None), ("get-b", None)],
        "go to Documents and download Budget 2025",
        "Started",
    )


def trains():
    def leg(which):
        day = _c(f"{which}-day", "Day|Day of travel|Weekday", "select", options=("Monday", "Friday"))
        return Group(which.title(), [_c(f"{which}-station", "Station|Station name|Train station", "field"), day])

    extras = [_c("bike", "Bicycle|Bike|I have a bicycle", "switch"), _c("dog", "Dog", "switch")]
    ends = [_c("show", "Show trains|Find trains|See departures", says="Ready"), _c("bus", "Show buses", says="Ready")]
    return App(
        "Trains",
        [leg("outward"), leg("return"), Group("Luggage", extras), Group("", ends, form="bar")],
        [("outward-station", "Bergen"), ("return-day", "Friday"), ("bike", None), ("show", None)],
        'type "Bergen" into the Outward Station, set the Return Day to Friday, tick Bicycle and show trains',
        "Ready",
    )


APPS = (checkout, inbox, settings, catalogue, tracker, clinic, drive, trains)


def with_ids(app):
    for group in app.groups:
        for control in group.controls:
            control.id = control.key
    return app


def change(app, kind, rng):
    """Alter the app in place, and say how."""
    group, target = app.locate(rng.choice(app.task)[0])
    everything = [control for one in app.groups for control in one.controls]
    twins = [control for control in everything if control.names == target.names]
    label = target.names[0]
    if rng.random() < 0.5:  # a new build makes up new ids
        for control in everything:
            control.id = control.id and f"c{rng.getrandbits(24):x}"
    match kind:
        case "moved" if len(twins) > 1:
            app.groups.remove(group)
            app.groups.insert(rng.choice([0, len(app.groups)]), group)
            group.controls.reverse()
            app.style = "main { display: grid; grid-template-columns: 1fr 1fr }"
            return f"{group.title} is elsewhere, in two columns"
        case "moved":
            form = rng.choice(["bar", "footer", "section", "menu"])
            group.controls.remove(target)
            app.groups.insert(0 if form == "bar" else len(app.groups), Group("More", [target], group.view, form))
            return f"{label} is in a new {form}"
        case "restyled":
            app.tag = rng.choice(["a href=javascript:", "span role=button tabindex=0", "button class=pill"])
            app.style = (
                f"body {{ background: #14181f; color: #eee; font: {rng.randint(13, 24)}px serif }} h2 {{ color: #fb4 }}"
                f"[data-key] {{ padding: {rng.randint(2, 18)}px; color: #38c; display: inline-block }}"
            ) + rng.choice(["label { display: block }", "main { text-transform: uppercase; text-align: right }"])
            return f"a dark theme, and buttons are <{app.tag.split()[0]}>"
        case "reordered":
            rng.shuffle(app.groups)
            for one in app.groups:
                rng.shuffle(one.controls)
            return "groups and controls are shuffled"
        case "renamed":
            name = rng.choice(target.names[1:])
            for twin in twins:
                twin.names = [name]
            return f"{label} is now {name}"
        case "pop-up added":
            title, buttons = rng.choice(POPUPS)
            clicks = sum(app.locate(key)[1].kind in {"button", "switch"} for key, _ in app.task)
            app.popup = {
                "title": title,
                "buttons": buttons,
                "after": rng.randrange(clicks),
                "modal": rng.random() < 0.5,
            }
            return f"{title!r} opens after {app.popup['after']} clicks"
    if len(twins) > 1 and rng.random() < 0.5:
        app.groups.remove(group)
        return f"{group.title} is gone"
    place = group.controls.index(target)
    del group.controls[place]
    if rng.random() < 0.5:
        return f"{label} is gone"
    name = rng.choice(NEWCOMERS[target.kind])
    group.controls.insert(place, replace(target, key="newcomer", names=[name], id=target.id and "newcomer"))
    return f"{label} is gone, and {name} is in its place"
