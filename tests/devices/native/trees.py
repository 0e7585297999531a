"""Write native trees in few words, and read them."""

from xml.sax.saxutils import quoteattr

from anyscreen.devices import Box
from anyscreen.devices.android import tree as android
from anyscreen.devices.ios import tree as ios

SCREEN = Box(0, 0, 400, 800)
ROW = (0, 100, 400, 160)


def tag(name, attributes, children):
    written = "".join(f" {key.replace('_', '-')}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{name}{written}>{''.join(children)}</{name}>"


def view(kind, *children, box=ROW, flags="", **attributes):
    place = {"class": f"android.widget.{kind}", "bounds": "[{},{}][{},{}]".format(*box)}
    return tag("node", place | dict.fromkeys(flags.split(), "true") | attributes, children)


def xcui(kind, *children, box=ROW, **attributes):
    frame = {"x": box[0], "y": box[1], "width": box[2] - box[0], "height": box[3] - box[1]}
    return tag(f"XCUIElementType{kind}", frame | attributes, children)


def hierarchy(*views):
    return f"<hierarchy>{view('FrameLayout', *views, box=SCREEN)}</hierarchy>"


def source(*views):
    return f"<AppiumAUT>{xcui('Application', *views, box=SCREEN)}</AppiumAUT>"


def read_android(xml):
    return android.read_tree(xml, SCREEN).elements


def read_ios(xml, *, tv=False):
    return ios.read_tree(ios.application(xml), SCREEN, 1, tv=tv).elements
