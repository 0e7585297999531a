"""Live screens: what they show, what can be done to them, and a driver for each platform."""

from anyscreen.devices.actions import (
    Action,
    AnswerDialog,
    Back,
    Done,
    DoubleTap,
    Drag,
    GiveUp,
    Home,
    Hover,
    Key,
    LongPress,
    Open,
    Scroll,
    Select,
    Tap,
    Type,
    Wait,
)
from anyscreen.devices.base import Device
from anyscreen.devices.errors import ActionError, AnyscreenError, DeviceError, InputError, ModelError
from anyscreen.devices.registry import connect
from anyscreen.devices.screen import Box, Element, Point, Role, Screen
from anyscreen.devices.web.options import WebOptions

__all__ = [
    "Action",
    "ActionError",
    "AnswerDialog",
    "AnyscreenError",
    "Back",
    "Box",
    "Device",
    "DeviceError",
    "Done",
    "DoubleTap",
    "Drag",
    "Element",
    "GiveUp",
    "Home",
    "Hover",
    "InputError",
    "Key",
    "LongPress",
    "ModelError",
    "Open",
    "Point",
    "Role",
    "Screen",
    "Scroll",
    "Select",
    "Tap",
    "Type",
    "Wait",
    "WebOptions",
    "connect",
]
