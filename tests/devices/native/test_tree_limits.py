"""Whatever XML a device sends gives sound elements or `NoTree`, and a capture goes on without a refused tree."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyscreen.devices.android.tree import focused_field
from anyscreen.devices.android.window import read_window
from anyscreen.devices.native.tree import MAX_CHARACTERS, MAX_DEPTH, MAX_NODES, MAX_REFERENCES, MAX_TEXT, NoTree
from tests.devices.moves import notices
from tests.devices.native.trees import hierarchy, read_android, read_ios, source, view, xcui
from tests.rigs import android_views, wda_views
from tests.rigs.stage import Stage

SECRET = "hunter2"
WORDS = st.text(max_size=12) | st.sampled_from(["", "On", "1", "50%", "Search", "Tab 1 of 2", "checkmark", "x " * 900])
BOXES = st.tuples(*[st.sampled_from([0, 1, 50, 200, 400, 800, -30, 10**12])] * 4)
TRUTH = st.sampled_from(["true", "false", ""])
VIEWS = "EditText Switch CheckBox SeekBar Button ImageView TextView ListView TabLayout DrawerLayout ProgressBar View"
KINDS = "Cell Button Switch TextField TextView StaticText Image Table Alert Keyboard Window TabBar NavigationBar Other"
ANDROID_ATTRIBUTES = {
    **dict.fromkeys(["text", "content_desc", "hint"], WORDS),
    **dict.fromkeys(["clickable", "checkable", "checked", "enabled", "focused", "scrollable", "selected"], TRUTH),
    "resource_id": st.sampled_from(["parentPanel", "a:id/alertTitle", "a:id/toolbar", "a:id/tabs", "/"]),
}
IOS_ATTRIBUTES = {
    **dict.fromkeys(["label", "name", "value", "placeholderValue"], WORDS),
    **dict.fromkeys(["enabled", "visible", "accessible", "focused"], TRUTH),
    "traits": st.sampled_from(["Button", "Header", "Selected"]),
    "width": st.sampled_from(["nan", "-inf", "1e400", "wide", "0.5", "400"]),
}


def trees(write, kinds, attributes, password):
    def nodes(children):
        return st.builds(
            lambda kind, inside, box, more: write(kind, *inside, box=box, **more),
            st.sampled_from(kinds.split()),
            st.lists(children, max_size=4),
            st.just((0, 100, 400, 160)) | BOXES,
            st.fixed_dictionaries({}, optional=attributes),
        )

    return st.recursive(nodes(st.just(password)), nodes, max_leaves=10)


def check(elements):
    for element in elements:
        assert element.box.area > 0
        assert max(len(element.label), len(element.value)) <= MAX_TEXT
        assert not element.state >= {"checked", "unchecked"}
        assert SECRET not in element.model_dump_json()


@given(trees(view, VIEWS, ANDROID_ATTRIBUTES, view("EditText", text=SECRET, flags="password")))
def test_any_android_tree_gives_sound_elements(views):
    check(read_android(hierarchy(views)))


@given(trees(xcui, KINDS, IOS_ATTRIBUTES, xcui("SecureTextField", value=f"{SECRET}•")), st.booleans())
def test_any_ios_tree_gives_sound_elements(views, tv):
    check(read_ios(source(views), tv=tv))


def damaged(text):
    scraps = st.text(max_size=4) | st.sampled_from(
        ["<", '"', "&", "&#x110000;", "&#xD800;", "\ud800", "]]>", "9" * 5000]
    )
    return st.builds(
        lambda at, lost, scrap: text[:at] + scrap + text[at + lost :],
        st.integers(0, len(text)),
        st.sampled_from([0, 1, 40, len(text)]),
        scraps,
    )


STAGE = Stage(400, 800)
STAGE.app.stack.append("Settings")
DISPLAYS = android_views.window_displays([(0, (400, 800), (400, 800), STAGE)])


@given(damaged(android_views.hierarchy(STAGE, 1)), damaged(wda_views.source(STAGE)))
def test_damaged_xml_is_read_or_refused(android, ios):
    with contextlib.suppress(NoTree):
        check(read_android(android))
        assert focused_field(android) is None
    with contextlib.suppress(NoTree):
        check(read_ios(ios))


@given(damaged(DISPLAYS))
def test_damaged_window_reports_give_no_empty_size(output):
    window = read_window(output, 0)
    assert window.size is None or min(window.size) > 0
    assert not window.locked


def nested(write, kind, levels):
    opening, _, closing = write(kind, "@").partition("@")
    return opening * levels + write("Button", text="Deep", label="Deep") + closing * levels


@pytest.mark.parametrize(
    ("read", "wrap", "write"), [(read_android, hierarchy, view), (read_ios, source, xcui)], ids=["android", "ios"]
)
def test_the_limits_hold_to_the_unit(read, wrap, write):
    assert [element.label for element in read(wrap(nested(write, "Other", MAX_DEPTH - 2)))] == ["Deep"]
    assert read(wrap("<a/>" * (MAX_NODES - 2))) == ()
    for xml, reason in [
        (wrap(nested(write, "Other", MAX_DEPTH - 1)), "more than 200 levels deep"),
        (wrap(nested(write, "Other", MAX_NODES - 3)), "more than 200 levels deep"),
        (wrap("<a/>" * (MAX_NODES - 1)), "more than 20,000 nodes"),
        (wrap(" " * MAX_CHARACTERS), "longer than 20,000,000 characters"),
        (wrap("&#0;" * (MAX_REFERENCES + 1)), "more than 200,000 character references"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>' + wrap("&b;"), "document type"),
    ]:
        with pytest.raises(NoTree, match=reason):
            read(xml)


def test_a_capture_says_that_its_tree_was_refused(start, attach):
    rig = start("iphone")
    rig.device.extra_depth = MAX_DEPTH
    screen = attach(rig).capture()
    assert "more than 200 levels deep" in notices(screen)
    assert screen.find("Profile").native_role == "ocr"
