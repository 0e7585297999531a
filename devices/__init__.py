"""Live screens: what they show, what can be done to them, and a driver for each platform."""

from anyscreen.devices.actions import (
    Action,
    ActionKind,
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
    Swipe,
    SwitchTab,
    Tap,
    Type,
    Wait,
)
from anyscreen.devices.base import Device
from anyscreen.devices.errors import ActionError, AnyscreenError, DeviceError, InputError, ModelError
from anyscreen.devices.native.attached import Attached
from anyscreen.devices.reaction import Fault, Message, Reaction, Reply
from anyscreen.devices.registry import Driver, connect
from anyscreen.devices.screen import Box, Element, Point, Role, Screen
from anyscreen.devices.web.login_state import LoginState
from anyscreen.devices.web.options import WebOptions

__all__ = [
    "Action",
    "ActionError",
    "ActionKind",
    "AnswerDialog",
    "AnyscreenError",
    "Attached",
    "Back",
    "Box",
    "Device",
    "DeviceError",
    "Done",
    "DoubleTap",
    "Drag",
    "Driver",
    "Element",
    "Fault",
    "GiveUp",
    "Home",
    "Hover",
    "InputError",
    "Key",
    "LoginState",
    "LongPress",
    "Message",
    "ModelError",
    "Open",
    "Point",
    "Reaction",
    "Reply",
    "Role",
    "Screen",
    "Scroll",
    "Select",
    "Swipe",
    "SwitchTab",
    "Tap",
    "Type",
    "Wait",
    "WebOptions",
    "connect",
]
