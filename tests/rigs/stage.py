"""The app laid out on a screen, taking touches or a remote's buttons. Lengths are in points."""

from collections import defaultdict
from typing import NamedTuple

from anyscreen.devices import Box, Point
from tests.rigs.app import App, Widget

BAR = 96
BACK = Widget("back", "Navigate up")
DONE = Widget("button", "done")


class Placed(NamedTuple):
    widget: Widget
    box: Box


class Stage:
    tv = False

    def __init__(self, width, height):
        self.app = App()
        self.width, self.height = width, height
        self.scrolled = defaultdict(float)
        self.keyboard_hidden = False

    @property
    def list_box(self):
        return Box(0, BAR, self.width, self.height)

    @property
    def keyboard(self):
        shown = self.app.editing and not self.keyboard_hidden
        return Box(0, 0.62 * self.height, self.width, self.height) if shown else None

    @property
    def dialog_box(self):
        x, y, half = self.width / 2, self.height / 2, 35 + 25 * len(self.app.dialog.buttons)
        return Box(x - 160, y - half, x + 160, y + half)

    def rotate(self):
        self.width, self.height = self.height, self.width

    def back_button(self):
        deep = self.app.page == self.app.stack[-1] != "Kitchen"
        return [Placed(BACK, Box(0, 44, 56, 92))] if deep and not self.tv else []

    def rows(self):
        """Every widget of the page, in view or not."""
        placed, y = [], BAR + 8 - self.scrolled[self.app.page]
        for widget in self.app.widgets():
            if widget.kind == "footer":
                placed.append(Placed(widget, Box(16, self.height - 80, self.width - 16, self.height - 30)))
            else:
                height = 40 if widget.kind in {"heading", "text"} else 60
                placed.append(Placed(widget, Box(16, y, self.width - 16, y + height - 6)))
                y += height
        return placed

    def choices(self):
        if not self.app.dialog:
            return []
        x0, y0, x1, _ = self.dialog_box
        if self.app.dialog.side_by_side:
            halves = Box(x0, y0 + 60, (x0 + x1) / 2, y0 + 102), Box((x0 + x1) / 2, y0 + 60, x1, y0 + 102)
            return list(map(Placed, (Widget("choice", label) for label in self.app.dialog.buttons), halves))
        return [
            Placed(Widget("choice", label), Box(x0 + 12, y0 + 60 + 50 * i, x1 - 12, y0 + 102 + 50 * i))
            for i, label in enumerate(self.app.dialog.buttons)
        ]

    def in_view(self, box):
        port = self.list_box
        return box.y1 > port.y0 and box.y0 < port.y1 and box.x1 > 0 and box.x0 < self.width

    def under(self, x, y):
        point = Point(x, y)
        if not Box(0, 0, self.width, self.height).contains(point):
            self.app.events.append(("off the screen", point))
            return None
        if self.keyboard and self.keyboard.contains(point):
            self.app.write("q")  # as on a real phone, a tap meant for what lies behind types a letter
            return None
        reachable = self.choices() or (self.rows() if self.list_box.contains(point) else self.back_button())
        return next((placed for placed in reachable if placed.box.contains(point)), None)

    def tap(self, x, y, *, whole_row=True):
        """On iOS only a switch itself toggles, not the rest of its row."""
        if not (hit := self.under(x, y)):
            return
        if hit.widget == BACK:
            self.app.back()
        elif hit.widget.kind != "switch" or whole_row or knob(hit.box).contains(Point(x, y)):
            self.keyboard_hidden = False
            self.app.activate(hit.widget)

    def gesture(self, name, x, y):
        if hit := self.under(x, y):
            self.app.events.append((name, hit.widget.label))

    def swipe(self, start, end, *, grab=False):
        hit = self.under(*start)
        if hit and hit.widget.kind == "slider":
            self.app.values["volume"] = min(max(round(100 * (end[0] - hit.box.x0) / hit.box.width), 0), 100)
        elif grab and hit and (goal := self.under(*end)):
            self.app.events.append(("drag", hit.widget.label, goal.widget.label))
        elif hit and not grab and abs(end[0] - start[0]) > abs(end[1] - start[1]) and hit.widget.kind == "card":
            self.app.events.append(("swipe", hit.widget.label, "left" if end[0] < start[0] else "right"))
        elif self.list_box.contains(Point(*start)) and not (self.app.dialog or grab):
            page = self.app.page
            bottom = max(p.box.y1 for p in self.rows() if p.widget.kind != "footer") + self.scrolled[page]
            self.scrolled[page] = max(min(self.scrolled[page] + start[1] - end[1], bottom + 8 - self.height), 0)


class TvStage(Stage):
    """A focus engine: an arrow goes to the nearest control in line with the focused one, or nowhere."""

    tv = True
    keyboard = None

    def __init__(self):
        super().__init__(960, 540)
        self.rings = True
        """Whether a focused poster has a white ring, or only grows."""
        self.detours = {}
        """(label, arrow) -> label, for an app that steers the focus its own way."""
        self._focus = {}

    def rows(self):
        if self.app.editing:  # the keyboard takes the whole screen
            return [Placed(self.app.editing, Box(230, 150, 730, 200)), Placed(DONE, Box(420, 330, 540, 376))]
        return self._page_rows()

    def _page_rows(self):
        placed, x, y, shelf = [], 0, BAR + 8 - self.scrolled[self.app.page], None
        for widget in self.app.widgets():
            if widget.kind == "heading":
                y += 150 * bool(shelf)
                placed.append(Placed(widget, Box(45, y, 245, y + 30)))
                shelf, x, y = widget.label, 45 - self.scrolled[widget.label], y + 40
            elif widget.kind == "card":
                placed.append(Placed(widget, Box(x, y, x + 170, y + 96)))
                x += 200
            elif widget.kind != "slider":
                placed.append(Placed(widget, Box(230, y, 730, y + 48)))
                y += 62
        return placed

    @property
    def focus(self):
        controls = self._controls()
        return next(
            (p for p in controls if p.widget == self._focus.get(self._scene())), controls[0] if controls else None
        )

    def press(self, button, *, hold=False):
        focus = self.focus
        if button == "select" and focus and hold:
            self.app.events.append(("long_press", focus.widget.label))
        elif button == "select" and focus and focus.widget == DONE:
            self.app.write("\n")
        elif button == "select" and focus:
            self.app.activate(focus.widget)
        elif button == "menu" and self.app.editing:
            self.app.editing = None
        elif button == "menu":
            self.app.back()
        elif button == "home":
            self.app.launch("launcher")
        elif button in {"up", "down", "left", "right"} and focus and (to := self._neighbour(focus, button)):
            self._focus[self._scene()] = to.widget
            self._follow(to)

    def _scene(self):
        return self.app.page, self.app.dialog, self.app.editing

    def _controls(self):
        return self.choices() or [p for p in self.rows() if p.widget.kind not in {"heading", "text"}]

    def _neighbour(self, focus, arrow):
        if detour := self.detours.get((focus.widget.label, arrow)):
            return next(p for p in self._controls() if p.widget.label == detour)
        along, sign = arrow in {"up", "down"}, 1 if arrow in {"down", "right"} else -1
        here, across = focus.box, not along
        in_line = [
            p
            for p in self._controls()
            if sign * (p.box.center[along] - here.center[along]) > 1
            and p.box[across] < here[across + 2]
            and p.box[across + 2] > here[across]
        ]
        return min(
            in_line, key=lambda p: [abs(p.box.center[a] - here.center[a]) for a in (along, across)], default=None
        )

    def _follow(self, focus):
        if focus.widget.kind == "card":
            before = [p.widget for p in self.rows()[: self.rows().index(focus)]]
            shelf = [widget for widget in before if widget.kind == "heading"][-1].label
            self.scrolled[shelf] += max(focus.box.x1 - 815, 0) + min(focus.box.x0 - 45, 0)
            self.scrolled[self.app.page] += max(focus.box.y1 - 430, 0) + min(focus.box.y0 - BAR - 48, 0)


class AndroidTvStage(TvStage):
    """Its keyboard lies over the page, and takes the remote's keys while it is up."""

    keyboard = Stage.keyboard
    rows = TvStage._page_rows

    def press(self, button, *, hold=False):
        if self.keyboard:
            self.app.write("q" * (button == "select"))
            return
        self.app.editing, self.keyboard_hidden = None, False
        super().press(button, hold=hold)

    def _scene(self):
        return self.app.page, self.app.dialog


def knob(row):
    """Where a row's switch is."""
    return Box(row.x1 - 64, row.center.y - 15, row.x1 - 12, row.center.y + 15)
