"""What every driver sees: a screenshot and its elements. All geometry is in screenshot pixels."""

import hashlib
import io
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, field_serializer

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.phrases import names

if TYPE_CHECKING:
    from PIL.Image import Image

PLATFORM_PATTERN = r"^[a-z][a-z0-9_-]{0,31}$"  # it goes into the names of files
Platform = Annotated[str, Field(pattern=PLATFORM_PATTERN)]
"""`web`, `android`, `androidtv`, `iphone`, `ipad`, `appletv`, `image`, or a plug-in's own."""
TV_PLATFORMS = frozenset({"androidtv", "appletv"})
"""Those that are worked by their focus."""
FAMILIES = {"iphone": "ios", "ipad": "ios", "androidtv": "android"}
"""The wider name that a platform also answers to."""
State = Literal[
    "checked",
    "unchecked",
    "selected",
    "expanded",
    "collapsed",
    "disabled",
    "focused",
    "readonly",
    "required",
    "password",
    "scrollable",
    "offscreen",  # scrolled out of view; the web driver scrolls to it before acting
    "covered",  # something else lies on top of it
    "floating",  # part of a dialog, menu or banner that lies over the page
]
Kind = Literal[
    "",
    "heading",
    "cell",
    "link",
    "button",
    "tab",
    "menu_item",
    "option",
    "tree_item",
    "checkbox",
    "radio",
    "switch",
    "text",
    "password",
    "search",
    "number",
    "stepper",
    "code",  # a one-time code, split over boxes
    "date",
    "date_range",
    "time",
    "select",
    "multi_select",
    "typeahead",
    "tags",
    "tree",
    "slider",
    "range_slider",
    "rating",
    "rich_text",
    "code_editor",
    "file",
]
PICKERS: frozenset[Kind] = frozenset({"select", "multi_select", "tree"})
"""The kinds whose value is chosen, not written."""
CELLS = "cells"
"""Among the selectors that a browser looks for, it asks for the cells of rows that are listed as one control."""
SELECTED = "selected"
"""The `native_role` of a part of a page that is listed only because a CSS or XPath selector finds it."""
_FIELDS: frozenset[Kind] = PICKERS | {"date", "date_range", "time", "stepper"}


class Frozen(BaseModel):
    """An immutable record."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Role(StrEnum):
    """The 13 widget classes of Ferret-UI 2."""

    BUTTON = "Button"
    CHECKBOX = "Checkbox"
    CONTAINER = "Container"
    DIALOG = "Dialog"
    ICON = "Icon"
    PAGE_CONTROL = "PageControl"
    PICTURE = "Picture"
    SEGMENTED_CONTROL = "SegmentedControl"
    SLIDER = "Slider"
    TAB_BAR = "TabBar"
    TEXT = "Text"
    TEXT_FIELD = "TextField"
    TOGGLE = "Toggle"


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return max(self.width, 0) * max(self.height, 0)

    @property
    def center(self) -> Point:
        return Point((self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2)

    def contains(self, point: Point) -> bool:
        return self.x0 <= point.x <= self.x1 and self.y0 <= point.y <= self.y1


NO_BOX = Box(0, 0, 0, 0)


class Cell(NamedTuple):
    """A place in a table, a grid or a list of terms. Tables are numbered within one capture."""

    table: int
    row: int
    column: int
    is_header: bool = False
    """It stands in the row that names the columns."""
    has_next: bool = False
    """Another cell follows in its row, be that empty."""


class Range(NamedTuple):
    """The numbers that a slider, a rating or a stepper takes. None where it does not say."""

    minimum: float | None
    maximum: float | None
    step: float | None = None


class Element(Frozen):
    """One control or piece of content."""

    role: Role
    label: str = ""
    box: Box = NO_BOX
    """`NO_BOX` where the source has no geometry, as in some step files."""
    tappable: bool = False
    value: str = ""
    """What a field holds. Never the text of a password."""
    state: frozenset[State] = frozenset()
    context: str = ""
    """The other text of its row, card or group, which tells it from its twins."""
    section: str = ""
    """The heading, column header or dialog title that it stands under."""
    hint: str = ""
    """Names that are not shown: a resource id, a placeholder, an icon's class."""
    options: tuple[str, ...] = ()
    """The choices of a native picker, for `Select`."""
    menu: tuple[str, ...] = ()
    """The commands of its closed menu, for `Select`, where a page holds them before it is opened."""
    native_role: str = ""
    """The platform's own name for its kind, such as `link`, `date` or `android.widget.Switch`."""
    ref: str = ""
    """The driver's handle on it. It means nothing to another connection."""
    shown: str | None = None
    """What a person can read of it, where that is not its label. Empty if nobody can see it, scroll as they may."""
    obscured: bool = False
    """Something opaque, such as a dialog, lies over it for now."""
    unstruck: str | None = None
    """Its text without the figures that are struck through, such as an old price. None if none are."""
    placeholder: str = ""
    locale: str = ""
    """The language of its text, where that is not the screen's."""
    cell: Cell | None = None
    kind: Kind = ""
    """Finer than `role`, and the same on every platform. Empty for plain content, and where the source does not say."""
    range: Range | None = None
    draggable: bool = False
    editable: bool = False
    """Text that shows a sign of turning into a field when it is clicked."""
    url: str = ""
    """Where a link leads."""
    row_header: str = ""
    column_header: str = ""
    form: int = 0
    """The number, within one capture, of the web form that a control belongs to. 0 if there is none."""
    submits: bool = False
    """It is a button that hands its form in."""
    selected_by: tuple[str, ...] = Field(default=(), exclude=True)
    """The CSS and XPath selectors of the step at hand that find it."""

    @field_serializer("state")
    def _in_order(self, state: frozenset[State]) -> list[State]:
        return sorted(state)

    @property
    def name(self) -> str:
        """The best words for it in a message."""
        return self.label or self.hint or self.native_role or self.role.value

    @property
    def text(self) -> str:
        """What it says to a person who looks at it."""
        return self.label if self.shown is None else self.shown

    @property
    def is_picker(self) -> bool:
        """Whether `Select` is the way to give it a value. Only some pickers list their `options`."""
        return bool(self.options) or self.kind in PICKERS

    @property
    def is_field(self) -> bool:
        """Whether it holds a value that `Type` or `Select` can set."""
        return self.role in {Role.TEXT_FIELD, Role.SLIDER} or bool(self.options) or self.kind in _FIELDS

    def is_near(self, name: str) -> bool:
        """Whether this is a whole name in its row, card or section. `Rake` does not name the row of `Rake XL`."""
        return any(names(text, name) for text in (*self.context.split(" · "), self.section))


class Tab(Frozen):
    title: str
    location: str
    """Without its query."""
    in_front: bool = False


class Screen(Frozen):
    """One capture. `elements` are in reading order, and may be empty."""

    platform: Platform
    width: int
    height: int
    image: bytes = Field(default=b"", repr=False, exclude=True)
    """The screenshot as PNG; empty where the source has none."""
    elements: tuple[Element, ...] = ()
    location: str = ""
    """The page's URL or the app's id."""
    title: str = ""
    busy: bool = False
    """Work that the last action started is still under way, so more may appear."""
    locale: str = ""
    """The language that the page states, such as `en-GB`."""
    unread: str = ""
    """Why `elements` are not all that there is, such as a page past the limit. Empty if they are."""
    tabs: tuple[Tab, ...] = ()
    """The tab that the run began in and those opened since, if that makes several. Never a user's other tabs."""

    def picture(self) -> "Image":
        """Decode the screenshot to RGB."""
        from PIL import Image

        return Image.open(io.BytesIO(self.image)).convert("RGB")

    def find(self, label: str, *, near: str = "") -> Element:
        """Return the element with this label, whatever its case, whose row, card or section names `near`."""
        found = [
            element
            for element in self.elements
            if element.label.casefold() == label.casefold() and (not near or element.is_near(near))
        ]
        if not found:
            where = f" near {near!r}" if near else ""
            raise ActionError(f"No element is labelled {label!r}{where}. `anyscreen look` lists the labels.")

        def is_partial(element: Element) -> bool:
            return bool(near) and near.casefold() not in element.context.casefold().split(" · ")

        return min(found, key=lambda element: (not element.tappable, "covered" in element.state, is_partial(element)))

    def at(self, point: Point) -> Element | None:
        """Return the smallest uncovered element under a point, a control if there is one."""
        under = [e for e in self.elements if e.box.contains(point) and not e.state & {"covered", "offscreen"}]
        return min(under, key=lambda element: (not element.tappable, element.box.area), default=None)

    def fingerprint(self) -> str:
        """Hash what the screen says, ignoring a button's focus ring. With no elements, hash the pixels."""
        if not self.elements:
            return hashlib.sha256(self.image).hexdigest()[:16]
        focus_counts = self.platform in TV_PLATFORMS
        said = [(e.label, e.value, e.box, sorted(e.state - {"focused"})) for e in self.elements]
        focus = [e.box for e in self.elements if "focused" in e.state and (focus_counts or e.role is Role.TEXT_FIELD)]
        return hashlib.sha256(repr((self.location, said, focus)).encode()).hexdigest()[:16]
