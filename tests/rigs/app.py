"""Larder, the app behind every rig, and the little system around it. It knows nothing of any platform.

Kitchen   rows that lead to Profile, Settings and Recipes
Profile   the fields Name, Password and Notes (several lines), and the buttons Save and Clear
Settings  the switches Notifications (on) and Dark mode (off), the picker Units, the slider Volume,
          and the button Reset, which asks first
Recipes   40 recipes under 5 headings, from Tomato soup to Almond cake: a long list, or shelves on a TV
a recipe  the button Cook
"""

from typing import NamedTuple

LARDER, CLOCK, LAUNCHER = "com.example.larder", "com.example.deskclock", "launcher"
APPS = {LARDER: "Larder", CLOCK: "Clock"}
FLAVOURS = ("Tomato", "Lemon", "Ginger", "Walnut", "Pepper", "Honey", "Carrot", "Almond")
DISHES = {"Soups": "soup", "Salads": "salad", "Breads": "bread", "Pies": "pie", "Cakes": "cake"}
FIELDS = ("field", "password", "notes")
UNITS = ("Metric", "Imperial", "Cups and spoons")
_DEFAULTS = {"notifications": True, "dark_mode": False, "units": "Metric", "volume": 50}
_BLANK = {"name": "", "password": "", "notes": ""}


class Widget(NamedTuple):
    kind: str
    label: str

    @property
    def id(self):
        return self.label.lower().replace(" ", "_")


class Dialog(NamedTuple):
    title: str
    buttons: tuple[str, ...]
    """In the order shown. Android's alerts have the one that declines and the one that accepts."""
    alert: bool = True
    side_by_side: bool = False


RESET = Dialog("Reset all settings?", ("Cancel", "OK"))
PERMISSION = Dialog("Allow Larder to use the camera?", ("Deny", "Allow"))
_UNITS_MENU = Dialog("Choose units", UNITS, alert=False)
_PAGES = {
    "Kitchen": [Widget("row", name) for name in ("Profile", "Settings", "Recipes")],
    "Profile": [
        *map(Widget, FIELDS, ("Name", "Password", "Notes")),
        Widget("button", "Save"),
        Widget("footer", "Clear"),
    ],
    "Settings": [
        *(Widget("switch", name) for name in ("Notifications", "Dark mode")),
        Widget("picker", "Units"),
        Widget("slider", "Volume"),
        Widget("button", "Reset"),
    ],
    "Recipes": [
        widget
        for heading, dish in DISHES.items()
        for widget in (Widget("heading", heading), *(Widget("card", f"{flavour} {dish}") for flavour in FLAVOURS))
    ],
    "Clock": [Widget("text", "No alarms")],
}


class App:
    def __init__(self):
        self.installed = dict(APPS)
        """The names of the apps by their ids."""
        self.front = LARDER
        self.stack = ["Kitchen"]
        self.values = _DEFAULTS | _BLANK
        self.saved = None
        """The profile's filled fields, once Save has been pressed."""
        self.editing = None
        self.dialog = None
        self.crashes_on_launch = False
        self.running = {LARDER}
        self.arguments = None
        """Those of the last launch."""
        self.events = []

    @property
    def page(self):
        return (self.installed | {LARDER: self.stack[-1], LAUNCHER: "Home"})[self.front]

    def widgets(self):
        if self.page == "Home":
            return [Widget("icon", name) for name in self.installed.values()]
        if self.page == "Profile" and self.saved is not None:
            return [*_PAGES["Profile"], Widget("text", "Profile updated")]
        cooking = [Widget("text", "Cooking now")] if ("cook", self.page) in self.events else []
        return _PAGES.get(self.page) or [Widget("button", "Cook"), *cooking]

    def shown(self, widget):
        """A widget's value as the screen has it."""
        value = self.values.get(widget.id, "")
        return "•" * len(value) if widget.kind == "password" else value

    def activate(self, widget):
        self.events.append(("tap", widget.label))
        self.editing = widget if widget.kind in FIELDS else None
        match widget.kind, widget.label:
            case ("row" | "card", page):
                self.stack.append(page)
            case ("icon", name):
                self.launch(next(app for app, label in self.installed.items() if label == name))
            case ("switch", _):
                self.values[widget.id] = not self.values[widget.id]
            case ("picker", _):
                self.dialog = _UNITS_MENU
            case ("choice", choice):
                self.answer(choice)
            case (_, "Save"):
                self.save()
            case (_, "Clear"):
                self.values |= _BLANK
            case (_, "Reset"):
                self.dialog = RESET
            case (_, "Cook"):
                self.events.append(("cook", self.page))

    def answer(self, choice):
        dialog, self.dialog = self.dialog, None
        self.events.append(("answer", choice))
        if dialog == _UNITS_MENU:
            self.values["units"] = choice
        elif (dialog, choice) == (RESET, "OK"):
            self.values |= _DEFAULTS

    def save(self):
        self.saved, self.editing = {name: self.values[name] for name in _BLANK if self.values[name]}, None
        self.events.append(("save", self.saved))

    def write(self, text):
        """Take keystrokes. Enter submits a one-line field, and keys with no field to go to are lost."""
        for character in text:
            if not self.editing:
                return
            if character == "\n" and self.editing.kind != "notes":
                self.save()
            else:
                held = self.values[self.editing.id]
                self.values[self.editing.id] = held[:-1] if character == "\b" else held + character

    def back(self):
        self.events.append(("back", self.page))
        self.editing = None
        if self.dialog:
            self.dialog = None
        elif self.front == LARDER and len(self.stack) > 1:
            self.stack.pop()
        else:
            self.front = LAUNCHER

    def launch(self, app, arguments=None):
        self.front, self.editing = self.front if self.crashes_on_launch and app != LAUNCHER else app, None
        self.running.add(self.front)
        self.arguments = arguments

    def pid(self, app):
        return 4000 + list(self.installed).index(app)

    def stop(self, app, *, keeping_its_place=False):
        self.running.discard(app)
        if self.front == app:
            self.front, self.editing, self.dialog = LAUNCHER, None, None
        if app == LARDER and not keeping_its_place:
            self.stack = ["Kitchen"]

    def clear(self, app):
        self.stop(app)
        if app == LARDER:
            self.values, self.saved = _DEFAULTS | _BLANK, None

    def open_link(self, link):
        """Follow a link such as larder://Settings, and say whether anything handles it."""
        self.events.append(("link", link))
        if (page := link.removeprefix("larder://")) in _PAGES:
            self.front, self.stack = LARDER, ["Kitchen", page]
        return link.startswith(("larder://", "https://"))
