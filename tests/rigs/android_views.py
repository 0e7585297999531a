"""The stage as Android describes it: the XML of `uiautomator dump`, and the text of `dumpsys`."""

from xml.etree import ElementTree

from anyscreen.devices import Box
from tests.rigs.app import FIELDS, LAUNCHER, PERMISSION
from tests.rigs.stage import BAR, knob

_FLAGS = ["checkable", "checked", "clickable", "focused", "scrollable", "long-clickable", "password", "selected"]
_PERMISSIONS = "com.google.android.permissioncontroller"


def package(app):
    return _PERMISSIONS if app.dialog == PERMISSION else "com.android.launcher3" if app.front == LAUNCHER else app.front


def hierarchy(stage, scale, *, all_windows=False):
    """Stock adb dumps the active window only; uiautomator2 adds the system's."""
    app, root = stage.app, ElementTree.Element("hierarchy", rotation=str(int(stage.width > stage.height)))

    def add(parent, kind, box, name="", text="", *flags, owner=None, **more):
        owner = owner or package(app)
        top = stage.list_box.y0 if box.y1 > BAR and kind != "FrameLayout" else 0  # rows are clipped by their list
        sides = (max(box.x0, 0), max(box.y0, top), min(box.x1, stage.width), min(box.y1, stage.height))
        attributes = {
            "text": text,
            "resource-id": name and f"{owner}:id/{name}",
            "class": kind if "." in kind else f"android.widget.{kind}",
            "package": owner,
            "content-desc": "",
            "enabled": "true",
            **{flag: str(flag in flags).lower() for flag in _FLAGS},
            "bounds": "[{},{}][{},{}]".format(*(round(side * scale) for side in sides)),
        }
        if stage.tv and "clickable" in flags:  # a TV app's rows often take the remote's keys, and no clicks
            attributes |= {"focusable": "true", "clickable": _flag(kind != "LinearLayout")}
            attributes["focused"] = _flag(stage.focus and stage.focus.box == box)
        return ElementTree.SubElement(parent, "node", attributes | more)

    if all_windows:
        bar = add(root, "FrameLayout", Box(0, 0, stage.width, 24), owner="com.android.systemui")
        add(bar, "TextView", Box(8, 0, 60, 24), "clock", "9:41", owner="com.android.systemui")
    (_dialog if app.dialog else _page)(stage, root, add)
    return "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>" + ElementTree.tostring(root, "unicode")


def _dialog(stage, root, add):
    box, dialog = stage.dialog_box, stage.app.dialog
    system = dialog == PERMISSION
    panel = add(add(root, "FrameLayout", box), "LinearLayout", box, "grant_dialog" if system else "parentPanel")
    title = Box(box.x0 + 12, box.y0 + 16, box.x1 - 12, box.y0 + 44)
    add(panel, "TextView", title, "permission_message" if system else "alertTitle", dialog.title)
    names = ("permission_deny_button", "permission_allow_button") if system else ("button2", "button1")
    menu = None if dialog.alert else add(panel, "ListView", box._replace(y0=title.y1), "select_dialog_listview")
    if menu is not None and stage.tv:
        menu.set("focused", "true")
    for index, (widget, place) in enumerate(stage.choices()):
        if menu is None:
            add(panel, "Button", place, names[index], widget.label, "clickable")
        else:
            chosen = ["checked"] * (widget.label == stage.app.values["units"])
            chosen += ["selected"] * (stage.tv and stage.focus.box == place)
            add(menu, "CheckedTextView", place, "text1", widget.label, "checkable", *chosen)


def _page(stage, root, add):
    app = stage.app
    window = add(root, "FrameLayout", Box(0, 0, stage.width, stage.height))
    bar = add(window, "android.view.ViewGroup", Box(0, 40, stage.width, BAR), "toolbar")
    for widget, box in stage.back_button():
        add(bar, "ImageButton", box, "", "", "clickable", **{"content-desc": widget.label})
    add(bar, "TextView", Box(stage.width / 2 - 70, 52, stage.width / 2 + 70, 84), "", app.page)
    long = ["scrollable"] * (app.page == "Recipes")
    rows = add(window, "androidx.recyclerview.widget.RecyclerView", stage.list_box, "list", "", *long)
    for widget, box in stage.rows():
        (kind, label), value = widget, app.shown(widget)
        words = Box(box.x0 + 14, box.y0, min(box.x0 + 200, box.x1), box.y1)
        if not stage.in_view(box):
            continue
        if kind in FIELDS:
            flags = ["focused"] * (app.editing == widget) + ["password"] * (kind == "password")
            add(rows, "EditText", box, widget.id, value or label, "clickable", *flags, hint=label)
        elif kind in {"button", "footer"}:
            add(rows, "Button", box, widget.id, label, "clickable")
        else:
            row = add(rows, "LinearLayout", box, "", "", *["clickable"] * (kind not in {"heading", "text", "slider"}))
            add(row, "TextView", words, "title", label)
            if kind == "switch":
                add(row, "Switch", knob(box), "switch_widget", "", "checkable", *["checked"] * value)
            elif kind == "picker":
                add(row, "TextView", box._replace(x0=words.x1), "summary", value)
            elif kind == "slider":
                add(row, "SeekBar", box._replace(x0=words.x1), "seekbar", f"{value}.0")


def window_displays(displays, *, built_wide=False):
    """`displays` holds (id, panel size, size in use, stage) for each, as Android 14 lists them."""
    text = "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)\n"
    for number, panel, size, stage in displays:
        keys = [round(side * size[0] / stage.width) for side in stage.keyboard or (0, 0, 0, 0)]
        front = package(stage.app)
        text += f"""  Display: mDisplayId={number} (organized)
    init={panel[0]}x{panel[1]} 420dpi cur={size[0]}x{size[1]} app={size[0]}x{size[1]}
  mCurrentFocus=Window{{5d1e0f2 u0 {front}/{front}.MainActivity}}
  mFocusedApp=ActivityRecord{{91b7 u0 {front}/.MainActivity t12}}
  DisplayRotation
    mRotation={int((stage.width > stage.height) != built_wide)} mDeferredRotationPauseCount=0
        InsetsSource id=3 type=ime frame=[{keys[0]},{keys[1]}][{keys[2]},{keys[3]}] visible={_flag(stage.keyboard)}
"""
    return text


def window_policy(*, locked, asleep):
    return f"""WINDOW MANAGER POLICY STATE (dumpsys window policy)
    KeyguardServiceDelegate
      showing={_flag(locked)}
      showingAndNotOccluded=true
      occluded=false
      screenState=SCREEN_STATE_{"OFF" if asleep else "ON"}
"""


def input_method(stage):
    editing = stage.app.editing
    kind = {"field": 0x1, "password": 0x81, "notes": 0x20001}[editing.kind] if editing else 0
    # `mInputShown` says that a keyboard was asked for, and can outlast it.
    return f"  mInputShown={_flag(editing)}\n  mCurrentEditorInfo:\n    inputType={kind:#x} imeOptions=0x6\n"


def _flag(value):
    return str(bool(value)).lower()
