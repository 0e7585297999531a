"""Shorthand for the native tests."""

AWKWARD = """a b  "c" 'd' 100%sure %s $HOME `id` $(id); & | <x> \\ # * ~ ()"""


def do(device, *moves):
    """Each move is an action, or a function from the screen to one."""
    for move in moves:
        device.execute(move(device.capture()) if callable(move) else move)


def labels(device):
    return [e.label for e in device.capture().elements if e.label and not e.state & {"offscreen", "covered"}]


def notices(screen):
    return " ".join(element.label for element in screen.elements if element.native_role == "notice")
