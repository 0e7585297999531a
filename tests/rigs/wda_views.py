"""The stage as WebDriverAgent describes it."""

from xml.etree import ElementTree

from anyscreen.devices import Box
from tests.rigs.app import APPS, FIELDS, LAUNCHER, PERMISSION
from tests.rigs.stage import BAR, knob

SPRINGBOARD = "com.apple.springboard"
FIELD_TYPES = {"field": "TextField", "password": "SecureTextField", "notes": "TextView"}


def source(stage, *, left=0, alerts=True, locked=False, extra_depth=0, wheel=False):
    """`left` is where the app's frame begins. A system alert is in the tree only if `alerts` are respected."""
    app, whole, scale = stage.app, Box(0, 0, stage.width, stage.height), 2 if stage.tv else 1
    focus = stage.focus.widget if stage.tv and stage.focus else None

    def add(parent, kind, box, label="", value="", *, widget=None, visible=True, **more):
        words = {"value": str(value), "name": label, "label": label} | more
        frame = {"x": box.x0 + left, "y": box.y0, "width": box.width, "height": box.height}
        attributes = {
            "type": f"XCUIElementType{kind}",
            **{name: text for name, text in words.items() if text},
            "enabled": "true",
            "visible": str(visible).lower(),
            "accessible": str(bool(label) and kind != "Application").lower(),
            **({"focused": str(widget is not None and widget == focus).lower()} if stage.tv else {}),
            **{name: str(round(length * scale)) for name, length in frame.items()},
        }
        return ElementTree.SubElement(parent, attributes["type"], attributes)

    root = ElementTree.Element("AppiumAUT")
    system_alert = app.dialog == PERMISSION
    bundle = SPRINGBOARD if locked or app.front == LAUNCHER or (system_alert and alerts) else app.front
    window = add(add(root, "Application", whole, APPS.get(bundle, " "), bundleId=bundle), "Window", whole)
    if not locked and not (system_alert and alerts):
        _page(stage, add(window, "Other", whole), add, wheel)
    if app.dialog and not locked and (alerts or not system_alert):
        alert = add(window, "Alert" if app.dialog.alert else "Sheet", stage.dialog_box, app.dialog.title)
        for widget, box in stage.choices():
            add(alert, "Button", box, widget.label, widget=widget)
    if keys := stage.keyboard:
        add(add(add(root[0], "Window", whole), "Keyboard", keys), "Key", keys._replace(x1=40, y1=keys.y0 + 50), "q")
    for _ in range(extra_depth):
        window = add(window, "Other", whole)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode")


def _page(stage, view, add, wheel):
    app = stage.app
    bar = add(view, "NavigationBar", Box(0, 44, stage.width, BAR), name=app.page)
    for _, box in stage.back_button():
        add(bar, "Button", box, app.stack[-2])  # named after the page before, as iOS does
    add(bar, "StaticText", Box(stage.width / 2 - 70, 54, stage.width / 2 + 70, 82), app.page, app.page)
    table = parent = add(view, "Table", stage.list_box)
    for widget, box in stage.rows():
        (kind, label), value, seen = widget, app.shown(widget), stage.in_view(box)
        words = Box(box.x0 + 14, box.y0 + 8, box.x0 + 190, box.y1 - 8) if seen else Box(0, BAR, 80, BAR + 20)
        if kind in FIELDS:
            add(
                table, FIELD_TYPES[kind], box, "", value or label, widget=widget, placeholderValue=label, name=widget.id
            )
        elif kind in {"button", "footer", "icon"}:
            add(table, "Icon" if kind == "icon" else "Button", box, label, widget=widget)
        elif kind in {"heading", "text"}:
            add(add(table, "Other", box, visible=seen), "StaticText", box, label, label, visible=seen)
            if stage.tv and kind == "heading":
                shelf = Box(0, box.y1, stage.width, box.y1 + 150)
                parent = add(table, "CollectionView", shelf, visible=stage.in_view(shelf))
        elif kind == "picker" and wheel:
            add(table, "PickerWheel", box, label, value)
        elif kind == "slider":
            add(table, "Slider", box, label, f"{value}%")
        else:
            said = ("Off", "On")[value] if kind == "switch" and stage.tv else "" if kind == "switch" else value
            cell = add(parent, "Cell", box, label * stage.tv or "", said, widget=widget, visible=seen)
            add(cell, "StaticText", words, label, label, visible=seen)
            if kind == "switch" and not stage.tv:
                add(cell, "Switch", knob(box), label, str(int(value)))
