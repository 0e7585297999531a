"""Which actions wait for a person: those that pay, send, delete or otherwise cannot be taken back."""

import re
from collections.abc import Callable

from anyscreen.devices.actions import Action, AnswerDialog, DoubleTap, Key, Tap, Type, describe, is_text_field
from anyscreen.devices.folders import existing_file
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.values import plain

Approver = Callable[[str], bool]
"""Given a sentence that says what would be done and why it is risky, returns whether to do it."""

_RISKS = {
    "spend money": r"pay|buy|purchase|place (\w+ )?order|(re)?order now|reorder|(confirm|complete|submit) (\w+ )?"
    r"(order|payment|booking|purchase)|book now|subscribe|donate|transfer|withdraw|rent|bid|refund|"
    r"bezahlen|kaufen|zahlungspflichtig|payer|acheter|pagar|comprar",
    "send something": r"send|resend|post|publish|tweet|invite|call|approve|reject|merge|deploy|"
    r"(ab)?senden|envoyer|publier|enviar|publicar",
    "delete something": r"delete|remove|erase|wipe|destroy|discard|trash|uninstall|deactivate|revoke|terminate|"
    r"unsubscribe|factory reset|clear (all|data|history|storage)|empty (bin|trash)|"
    r"(cancel|close) (\w+ )?(account|order|booking|subscription|membership|plan)|cannot be undone|"
    r"loschen|entfernen|supprimer|eliminar|borrar",
}
_AGREES = re.compile(r"(ok|okay|yes|confirm|continue|proceed|accept|sure|i understand)\b")


def risk_of(action: Action, screen: Screen, goal: str) -> str | None:
    """Say why an action needs approval, or return None if it does not."""
    if isinstance(action, Type) and _uploads_unasked(action, goal):
        return f"{describe(action)} would upload a file that the command does not name"
    words = plain(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", _words_at_stake(action, screen)))
    for risk, pattern in _RISKS.items():
        if re.search(rf"\b({pattern})\b", words):
            return f"{describe(action)} may {risk}"
    return None


def _words_at_stake(action: Action, screen: Screen) -> str:
    """The words of the control that the action sets off, and of the question that it agrees to."""
    questions = " ".join(e.label for e in screen.elements if "floating" in e.state and not e.tappable)
    match action:
        case Tap() | DoubleTap():
            element = action.target if isinstance(action.target, Element) else screen.at(action.target)
        case AnswerDialog(accept=True):
            return questions or " ".join(e.label for e in screen.elements if e.role is Role.DIALOG)
        case Type(target=Element(role=role) as element) if role is not Role.TEXT_FIELD:
            pass  # it is tapped first, in case that brings up a field
        case Type(submit=True):
            element = _set_off_by_enter(screen, action.target if isinstance(action.target, Element) else None)
        case Key() if re.search(r"enter|return|space|select", action.key, re.IGNORECASE):
            element = _set_off_by_enter(screen, None)
        case Key():
            return action.key
        case _:
            return ""
    if not element or element.role in {Role.TEXT_FIELD, Role.CHECKBOX, Role.TOGGLE, Role.TAB_BAR}:
        return ""
    if _AGREES.match(plain(element.label)):
        others = {e.label for e in screen.elements if e.tappable}  # a Delete button beside it is no part of a question
        beside = " ".join(text for text in element.context.split(" · ") if text not in others)
        return f"{element.label} {beside} {element.section} {questions}"
    if element.role in {Role.ICON, Role.PICTURE}:
        return f"{element.label} {element.hint}"
    return " ".join(element.label.split()[:6])


def _set_off_by_enter(screen: Screen, field: Element | None) -> Element | None:
    """The focused button, or the first button after the focused field."""
    field = field or next((e for e in screen.elements if "focused" in e.state), None)
    if not field or field.role is not Role.TEXT_FIELD or field not in screen.elements:
        return field or next((e for e in screen.elements if e.ref == "dialog:accept"), None)
    after = screen.elements[screen.elements.index(field) :]
    buttons = (e for e in after if e.role in {Role.BUTTON, Role.ICON} and e.native_role not in {"link", "select"})
    return next(buttons, None)


def _uploads_unasked(action: Type, goal: str) -> bool:
    target, text = action.target, action.text
    into_file = isinstance(target, Element) and target.native_role == "file"
    is_path = re.match(r"[~.\w:]*[/\\]", text) or (re.search(r"[/\\]", text) and existing_file(text))
    return bool(into_file or is_path) and not is_text_field(target) and text not in goal
