"""What the native XML is read as."""

import pytest

from anyscreen.devices import Role
from tests.devices.native.trees import hierarchy, read_android, read_ios, source, view, xcui

LEFT, RIGHT = (0, 100, 200, 160), (340, 110, 390, 150)


def said(elements):
    return [(e.role.value, e.label, *([e.value] if e.value else []), *sorted(e.state)) for e in elements]


ANDROID = {
    "a row is named by its texts": (
        view("LinearLayout", view("TextView", text="Battery"), view("TextView", text="80%"), flags="clickable"),
        [("Button", "Battery · 80%")],
    ),
    "a row and its switch are one": (
        view(
            "LinearLayout",
            view("TextView", text="Wi-Fi", box=LEFT),
            view("Switch", text="ON", box=RIGHT, flags="checkable checked"),
            flags="clickable",
        ),
        [("Toggle", "Wi-Fi", "checked")],
    ),
    "a radio button": (
        view("RadioButton", text="Daily", flags="checkable clickable"),
        [("Checkbox", "Daily", "unchecked")],
    ),
    "a disabled button": (view("Button", text="Next", enabled="false"), [("Button", "Next", "disabled")]),
    "an icon": (view("ImageButton", content_desc="Share", flags="clickable"), [("Icon", "Share")]),
    "an icon in a described wrapper is one": (
        view("FrameLayout", view("ImageButton", flags="clickable"), content_desc="More", flags="clickable"),
        [("Icon", "More")],
    ),
    "a picture": (view("ImageView", content_desc="Map"), [("Picture", "Map")]),
    "a slider": (view("SeekBar", content_desc="Volume", text="7.0"), [("Slider", "Volume", "7.0")]),
    "page dots": (view("PageIndicator", content_desc="Page 1 of 3"), [("PageControl", "Page 1 of 3")]),
    "a list": (view("RecyclerView", flags="scrollable"), [("Container", "", "scrollable")]),
    "tabs": (
        view(
            "TabLayout",
            view("LinearLayout", content_desc="Day", box=LEFT, flags="selected"),
            view("LinearLayout", content_desc="Week", box=RIGHT, flags="clickable"),
        ),
        [("TabBar", "Day", "selected"), ("TabBar", "Week")],
    ),
    "a placeholder is no value": (view("EditText", text="City", hint="City"), [("TextField", "City")]),
    "a password in the clear is hidden": (
        view("EditText", text="hunter2", hint="PIN", flags="password"),
        [("TextField", "PIN", "•••••••", "password")],
    ),
    "a Compose field holds its placeholder and a button": (
        view(
            "EditText",
            view("View", box=RIGHT, flags="clickable"),
            view("TextView", text="Find a film", box=LEFT),
            flags="clickable focused",
        ),
        [("TextField", "Find a film", "focused"), ("Icon", "")],
    ),
    "a dialog": (
        view("LinearLayout", view("TextView", text="Quit?", resource_id="a:id/alertTitle"), resource_id="parentPanel"),
        [("Dialog", "Quit?", "floating"), ("Text", "Quit?", "floating")],
    ),
    "a row under the bottom navigation": (
        view(
            "RecyclerView",
            view("Button", text="Seen", flags="clickable"),
            view("Button", text="Share", box=(300, 750, 400, 790), flags="clickable"),
            box=(0, 0, 400, 800),
            flags="scrollable",
        )
        + view(
            "LinearLayout",
            *(
                view("Button", text=name, box=(130 * n, 740, 130 * n + 130, 800), flags="clickable")
                for n, name in enumerate(["Home", "Mail", "More"])
            ),
            box=(0, 740, 400, 800),
        ),
        [
            ("Container", "", "scrollable"),
            ("Button", "Seen"),
            ("Button", "Share", "offscreen"),
            *(("Button", name) for name in ("Home", "Mail", "More")),
        ],
    ),
    "what is not displayed": (view("Button", text="Ghost", flags="clickable", displayed="false"), []),
}
IOS = {
    "a row and its switch are one": (
        xcui("Cell", xcui("StaticText", label="Wi-Fi", box=LEFT), xcui("Switch", label="Wi-Fi", value=1, box=RIGHT)),
        [("Toggle", "Wi-Fi", "checked")],
    ),
    "a row's tick is its state": (
        xcui("Cell", xcui("StaticText", label="Daily"), xcui("Button", name="checkmark", enabled="false", box=RIGHT)),
        [("Button", "Daily", "selected")],
    ),
    "segments": (
        xcui("SegmentedControl", xcui("Button", label="Map", value=1, box=LEFT), xcui("Button", label="List")),
        [("SegmentedControl", "Map", "selected"), ("SegmentedControl", "List")],
    ),
    "a password": (
        xcui("SecureTextField", value="•••", placeholderValue="PIN"),
        [("TextField", "PIN", "•••", "password")],
    ),
    "a field is named by the words above it, and not by a number beside it": (
        xcui("StaticText", label="Ratio", box=(100, 60, 300, 90))
        + xcui("StaticText", label="1", box=(50, 100, 70, 124))
        + xcui("TextField", box=(100, 100, 300, 124)),
        [("Text", "Ratio"), ("Text", "1"), ("TextField", "Ratio")],
    ),
    "a row below the fold": (
        xcui("Cell", label="Last", visible="false", box=(0, 900, 400, 950)),
        [("Button", "Last", "offscreen")],
    ),
    "a null frame": (xcui("Button", label="Ghost", x="inf"), []),
}


@pytest.mark.parametrize(("xml", "expected"), ANDROID.values(), ids=ANDROID)
def test_android(xml, expected):
    assert said(read_android(hierarchy(xml))) == expected


@pytest.mark.parametrize(("xml", "expected"), IOS.values(), ids=IOS)
def test_ios(xml, expected):
    assert said(read_ios(source(xml))) == expected


def test_native_roles_reach_all_13_classes():
    android = [element for xml, _ in ANDROID.values() for element in read_android(hierarchy(xml))]
    ios = [element for xml, _ in IOS.values() for element in read_ios(source(xml))]
    assert {element.role for element in android + ios} == set(Role)


def test_twins_are_told_apart_by_their_rows():
    rows = [
        view(
            "LinearLayout",
            view("TextView", text=name, box=(0, y, 200, y + 50)),
            view("Button", text="Call", box=(300, y, 400, y + 50), flags="clickable"),
            box=(0, y, 400, y + 50),
        )
        for name, y in [("Ada", 100), ("Grace", 150)]
    ]
    elements = read_android(hierarchy(view("RecyclerView", *rows, box=(0, 100, 400, 800))))
    assert [element.context for element in elements if element.label == "Call"] == ["Ada", "Grace"]


@pytest.mark.parametrize(
    ("written", "read"),
    [("&#55357;&#56898;", "a🙂b"), ("&#55357;", "ab"), ("&#0;", "ab"), ("\x1b", "ab"), ("&#10;", "a b")],
)
def test_characters_that_devices_write_and_xml_forbids(written, read):
    xml = "\ufeff\r\n" + hierarchy(view("TextView", text="a@b")).replace("@", written)
    assert said(read_android(xml)) == [("Text", read)]
