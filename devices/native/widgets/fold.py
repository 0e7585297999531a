"""Find the widgets that a tree shows as several views, and make each one view with its value."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from anyscreen.devices.native.tree import Node, around, masked, overlap
from anyscreen.devices.native.widgets import reading
from anyscreen.devices.screen import Kind, Range, Role

_BOXES_IN_A_CODE = range(4, 11)
_LESS = re.compile(r"(?i)^[-−–]$|decre(ase|ment)|minus|\bfewer\b")
_MORE = re.compile(r"(?i)^\+$|incre(ase|ment)|plus")
_STAR = re.compile(r"(?i)(?:rate )?(\d\d?) stars?")
_HANDLE = re.compile(r"(?i)^reorder\b|drag[ _]?(handle|to\b)")
_MOST_IN_A_ROW = 40
_NEARBY = 4  # how far along the reading order a widget's number is looked for


def fold_widgets(root: Node) -> None:
    _fold(root, in_list=False)
    views = [node for node in _below(root) if node.role]
    taken: set[int] = set()
    for index, node in enumerate(views):
        if node.role is Role.SLIDER or (node.kind == "stepper" and not node.value):
            _read_beside(node, views[max(index - _NEARBY, 0) : index + _NEARBY + 1], taken)


def _fold(node: Node, *, in_list: bool) -> None:
    name = node.native.rpartition(".")[2].removeprefix("XCUIElementType")
    if name.endswith("NumberPicker"):
        _number_picker(node)
    has_rows = node.is_list and not name.endswith("ScrollView")
    for child in node.children:
        _fold(child, in_list=has_rows or (in_list and not node.tappable))
    if name.endswith(("DatePicker", "TimePicker", "CalendarView")) and node.box.area:
        _moment_picker(node, "time" if name.endswith("TimePicker") else "date")
    elif name == "Stepper" and node.box.area:
        _stepper(node)
    elif node.role is Role.SLIDER and node.children:
        _thumbs(node)
    elif node.tappable:
        _control(node, in_list=in_list)
    if len(node.children) > 2:
        _code_boxes(node)
        _counters(node)
        _stars(node)


def _below(node: Node) -> Iterator[Node]:
    waiting = node.children[::-1]
    while waiting:
        yield (view := waiting.pop())
        waiting.extend(reversed(view.children))


def _unwrapped(node: Node) -> Node:
    """The view that a chain of wrappers holds."""
    while len(node.children) == 1 and (not node.role or node.children[0].role is Role.TEXT_FIELD):
        node = node.children[0]
    return node


def _make_field(node: Node, kind: Kind, value: str, parts: list[Node]) -> None:
    node.role, node.kind, node.value, node.parts = Role.TEXT_FIELD, kind, value, parts
    node.tappable, node.is_list = True, False
    node.state -= {"scrollable"}
    if parts and all("disabled" in part.state for part in parts):
        node.state.add("disabled")


def _number_picker(node: Node) -> None:
    """Android lists the value as a field, between two buttons that are its neighbours."""
    if field := next((child for child in node.children if child.role is Role.TEXT_FIELD), None):
        _make_field(node, "select" if reading.number_in(field.value) is None else "number", field.value, [])
        node.hint, node.shown = f"{node.hint} {field.hint}".strip(), field.value
        node.label, node.is_wheel, node.children = node.label or field.label, True, []
        node.state |= field.state & {"disabled"}


def _moment_picker(node: Node, kind: Kind) -> None:
    views = list(_below(node))
    wheels = sorted((view for view in views if view.is_wheel), key=lambda wheel: wheel.box.x0)
    if any(view.kind in {"date", "time"} and (view.parts or view.role is Role.CONTAINER) for view in views):
        return  # it only wraps another picker
    if value := reading.wheels_value([wheel.value for wheel in wheels]):
        _make_field(node, "time" if ":" in value else "date", value, wheels)
        node.shown, node.children = " ".join(wheel.value for wheel in wheels), []
        node.state |= wheels[0].state & {"offscreen"}
    elif days := reading.days_of(views):
        node.role, node.kind, node.value = Role.CONTAINER, "date", str(reading.chosen_day(days) or "")
    elif wheels and any(view.tappable and reading.month_in(view.value) for view in views):  # open at its years
        node.role, node.kind = Role.CONTAINER, "date"
    elif kind == "time" and not wheels:
        node.role, node.kind, node.value = Role.CONTAINER, "time", _clock_value(views)
    elif not wheels:
        _compact_picker(node, views)


def _clock_value(views: list[Node]) -> str:
    shown = [view.value or view.label for view in views if re.match(r"(input_)?(hour|minute)s?\b", view.hint)]
    chosen = (view.value or view.label for view in views if "checked" in view.state or view.kind == "select")
    period = next(filter(None, map(reading.period_in, chosen)), "")
    if len(shown) != 2 or not all(map(str.isdecimal, shown)):
        return ""
    moment = reading.clock_time(int(shown[0]), int(shown[1]), period)
    return f"{moment:%H:%M}" if moment else ""


def _compact_picker(node: Node, views: list[Node]) -> None:
    """iOS shows a button for the date and one for the time, and each opens its own pop-up."""
    for button in [view for view in views if view.tappable] or [node]:
        shown = button.value or button.label
        if kind := _kind_of_moment(shown):
            button.role, button.tappable, button.kind = Role.BUTTON, True, kind
            button.value = button.shown = shown
            button.hint = button.hint or (button.label if button.label != shown else "")
            button.label, button.children = node.label if node.label != shown else "", []


def _kind_of_moment(shown: str) -> Kind:
    return "date" if reading.dates_in(shown) else "time" if reading.time_in(shown) else ""


def _stepper(node: Node) -> None:
    buttons = sorted((view for view in _below(node) if view.tappable), key=lambda button: button.box.x0)
    if len(buttons) == 2:
        _make_field(node, "stepper", node.value if reading.readout_in(node.value) else "", buttons)
        if not node.value and (figure := reading.readout_in(node.label)):  # SwiftUI's label is `Guests: 2`
            node.value = figure


def _thumbs(slider: Node) -> None:
    """Material's slider lists each thumb inside it, with the value in the thumb's name."""
    if thumbs := [child for child in slider.children if child.role is Role.SLIDER]:
        figures = [reading.readout_in(thumb.value or thumb.label.rpartition(", ")[2]) for thumb in thumbs]
        slider.value, slider.children = " to ".join(filter(None, figures)), []
        slider.kind = "range_slider" if len(thumbs) > 1 else slider.kind


def _control(node: Node, *, in_list: bool) -> None:
    """Note how a control shows its options, if it has any."""
    node.draggable = bool(_HANDLE.search(node.label) or _HANDLE.search(node.hint))
    if node.role is Role.TEXT_FIELD:
        if node.opens_by == "tap":  # it takes no keys
            name = f"{node.label} {node.hint}".lower()
            named: Kind = "search" if "search" in name else "date" if re.search("date|birth", name) else "select"
            node.kind = _kind_of_moment(node.value) or named
        elif any(child.kind == "select" for child in node.children):  # Compose's exposed drop-down
            node.kind, node.children = "typeahead", [child for child in node.children if child.kind != "select"]
        return
    inside = [view for view in islice(_below(node), _MOST_IN_A_ROW) if view.role] if node.role is Role.BUTTON else []
    texts = [view for view in inside if view.role is Role.TEXT]
    if node.kind == "select" and not node.is_wheel:
        node.value = node.shown = node.value or next((text.label for text in texts), "")
    elif node.kind == "button" and len(texts) == 1 and node.label.endswith(f", {texts[0].label}"):  # SwiftUI's Picker
        node.kind, node.value = "select", texts[0].label
    elif node.kind == "button" and node.value and not reading.commits(node.label):
        node.opens_by = "tap"
    elif node.role is Role.BUTTON and not node.kind and not node.is_wheel:
        pair = len(texts) == 2 and (texts[1].hint == "summary" or _in_line(*texts))
        is_deed = not in_list and any(reading.commits(view.label) for view in (node, *texts))
        if (node.value or pair) and node.opens_by != "hold" and not is_deed:
            node.opens_by = "tap"
        elif in_list:
            node.opens_by = "hold"


def _in_line(left: Node, right: Node) -> bool:
    shared = overlap(left.box, right.box).height
    return left.box.center.x < right.box.center.x and shared > 0.5 * min(left.box.height, right.box.height)


def _code_boxes(parent: Node) -> None:
    def line(child: Node) -> float | None:
        box = _unwrapped(child)
        small = box.kind in {"text", "password"} and box.box.width < 1.6 * box.box.height and len(box.value) < 2
        return box.box.y0 if small else None

    children: list[Node] = []
    for top, group in groupby((child for child in parent.children if child.label not in {"-", "–"}), line):
        run = list(group)
        if top is not None and len(run) in _BOXES_IN_A_CODE:
            children.append(_code([_unwrapped(child) for child in run]))
        else:
            children += run
    if any(child.kind == "code" for child in children):
        parent.children = children


def _code(boxes: list[Node]) -> Node:
    code = Node(boxes[0].native, around(box.box for box in boxes), hint=boxes[0].hint)
    code.state = {state for box in boxes for state in box.state} - {"disabled"}
    digits = "".join(box.value for box in boxes)
    _make_field(code, "code", masked(digits) if "password" in code.state else digits, boxes)
    return code


def _counters(parent: Node) -> None:
    """A number between a minus and a plus is a stepper. The two buttons stay."""
    views = [_unwrapped(child) for child in parent.children]
    for less, number, more in zip(views, views[1:], views[2:], strict=False):
        flanked = number.role is Role.TEXT and less.tappable and more.tappable and _in_line(less, more)
        if flanked and (figure := reading.readout_in(number.label)) and _says(less, _LESS) and _says(more, _MORE):
            _make_field(number, "stepper", figure, [less, more])
            number.label, number.shown, number.label_box = "", number.label, around([less.box, more.box])


def _says(node: Node, name: re.Pattern[str]) -> bool:
    return any(name.search(view.label) or name.search(view.hint) for view in (node, *_below(node)))


def _stars(parent: Node) -> None:
    """Buttons named `1 star` to `5 stars` are a rating. They stay, inside it."""
    stars = [child for child in parent.children if child.tappable and _STAR.fullmatch(child.label)]
    counts_up = [reading.number_in(star.label) for star in stars] == list(range(1, len(stars) + 1))
    if len(stars) > 2 and counts_up and _in_line(stars[0], stars[-1]):
        lit = max((n for n, star in enumerate(stars, 1) if star.state & {"selected", "checked"}), default=0)
        rating = Node(parent.native, around(star.box for star in stars), children=stars)
        _make_field(rating, "rating", str(lit), stars)
        rating.role, rating.range = Role.SLIDER, Range(1, len(stars), 1)
        rating.state |= stars[0].state & {"offscreen"}
        first = parent.children.index(stars[0])
        others = [child for child in parent.children if not any(child is star for star in stars)]
        parent.children = [*others[:first], rating, *others[first:]]


def _read_beside(widget: Node, neighbours: list[Node], taken: set[int]) -> None:
    """Find the number that the app shows for a slider or a stepper. One at each end of a slider is its range."""
    box = widget.box
    figures = [n for n in neighbours if n.role is Role.TEXT and id(n) not in taken and reading.readout_in(n.label)]
    near = [n for n in figures if -overlap(box, n.box).height < 1.2 * n.box.height]
    for left, right in pairwise(near):
        low, high = (reading.number_in(end.label) for end in (left, right))
        flanks = left.box.center.x < box.x0 + 0.2 * box.width and right.box.center.x > box.x1 - 0.2 * box.width
        if flanks and _in_line(left, right) and low is not None and high is not None and low < high:
            widget.range = Range(float(low), float(high))
            taken |= {id(left), id(right)}
            break
    free = [n for n in near if id(n) not in taken]
    if beside := min(free, key=lambda n: (not box.y0 < n.box.center.y < box.y1, n.box.y0), default=None):
        taken.add(id(beside))
        widget.readout = reading.readout_in(beside.label)
    own = reading.readout_in(widget.label) if widget.role is Role.SLIDER else ""
    widget.value = widget.value or own or widget.readout
    if widget.value.endswith("%") and widget.readout in {"", widget.value} and not widget.range:
        widget.range = Range(0, 100)
