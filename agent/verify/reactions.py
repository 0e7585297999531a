"""Read what the app did about a deed: whether it refused, confirmed, or asked something first."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, plain_act
from anyscreen.agent.meaning.stakes import of_control, warning_on
from anyscreen.agent.meaning.tones import CLEAR, LIKELY, gist_of
from anyscreen.agent.meaning.words import quoted, spelled
from anyscreen.agent.verify.deeds import LASTING, Deed
from anyscreen.devices.reaction import Message
from anyscreen.devices.screen import Element, Role

_FEW = 12  # with more new texts than this, another screen has come, and its texts are no answer
_LONGEST = 200


def refusal(deed: Deed) -> str:
    """How the app refused, if it did. A banner does not outweigh a failed request."""
    failed = next((reply for reply in deed.step.replies if reply.failed), None)
    if failed and (failed.writes or not deed.writes):
        return failed.describe()
    messages, shown = _messages(deed), _labels(deed)
    refusing = [message for message in messages if _is_refusal(message, deed)]
    later = messages[messages.index(refusing[-1]) + 1 :] if refusing else []
    was_taken_back = refusing and refusing[-1].text not in shown and any(map(_is_confirmation, later))
    is_an_aside = all(m.tone != "error" for m in refusing) and any(
        m.tone == "success" and m.text in shown for m in messages
    )
    texts = [message.text for message in refusing] if not (was_taken_back or is_an_aside) else []
    if not texts and deed.presses and not deed.is_link and _stays(deed):
        texts = [text for text in _new_texts(deed) if gist_of(text, least=CLEAR) == "refusal"]
    return f"the app said {quoted(' '.join(texts[:2]), _LONGEST)}" if texts else ""


def confirmation(deed: Deed) -> str:
    """What shows that the app took it: a request that was answered, and a message."""
    written = [reply.describe() for reply in deed.step.replies if reply.writes and not reply.failed]
    said = [f"the app said {quoted(text, _LONGEST)}"] if (text := good_news(deed)) else []
    return ", and ".join(written[:1] + said)


def good_news(deed: Deed) -> str:
    texts = [message.text for message in _messages(deed) if _is_confirmation(message)]
    texts = [text for text in texts if gist_of(text) == "confirmation"] or texts
    texts = texts or [text for text in _new_texts(deed) if gist_of(text, least=CLEAR) == "confirmation"]
    return texts[-1] if texts else ""


def shows_an_effect(deed: Deed) -> bool:
    return bool(confirmation(deed) or change(deed))


def gone(deed: Deed) -> str:
    """The name of the row that it was done to, if that row is no longer there."""
    was_shown = deed.row and deed.row[0] in {element.label for element in deed.before.elements}
    stayed = deed.after.location == deed.before.location
    return deed.row[0] if was_shown and stayed and deed.row[0] not in _labels(deed) else ""


def change(deed: Deed) -> str:
    """The most telling thing that is different after it, or nothing."""
    before, after = deed.before, deed.after
    if after.location != before.location:
        return f"it led to {quoted(after.title or after.location)}"
    if said := _messages(deed):
        return f"the app said {quoted(said[-1].text, _LONGEST)}"
    if deed.has_twins and (row := gone(deed)):
        return f"{quoted(row)} is gone"
    if shown := [element.label for element in deed.appeared if element.label]:
        return f"{quoted(shown[0])} appeared"
    if after.title != before.title:
        return f"the title is now {quoted(after.title)}"
    now = deed.target and controls.again(deed.target, after)
    if now and (state := now.state & {"selected", "checked", "expanded"}):
        return f"{quoted(now.name)} is {min(state)}"
    if now and now.role is Role.TEXT_FIELD and "focused" in now.state and not deed.presses:
        return f"{quoted(now.name)} has the focus"
    is_gone = deed.stake.control and not controls.again(deed.stake.control, after)
    only_stirred = deed.stake.act in LASTING and not is_gone and _labels(deed) == {e.label for e in before.elements}
    was_cleared = any(e.value and (new := controls.again(e, after)) and not new.value for e in before.elements)
    return (
        "the screen changed"
        if deed.step.effect == "changed" and (was_cleared or not only_stirred or not before.elements)
        else ""
    )


def still_working(deed: Deed) -> str:
    """The app's last word, if that is that it has not finished."""
    last = _messages(deed)[-1:]
    showing = [m.text for m in last if m.text in _labels(deed) and gist_of(m.text, least=CLEAR) == "progress"]
    return showing[0] if showing else ""


def open_question(deed: Deed) -> tuple[str, Element] | None:
    """The question that it brought up, and the button that says yes."""
    old = {(e.label, "floating" in e.state, e.native_role) for e in deed.before.elements if "covered" not in e.state}
    new = [e for e in deed.after.elements if (e.label, "floating" in e.state, e.native_role) not in old]
    buttons = [e for e in new if controls.is_button(e) and controls.is_usable(e) and _may_agree(e)]
    if any(e.native_role == "alert" for e in new):
        return None
    for button in buttons[:6]:
        act = of_control(button, deed.after).act
        if warning := warning_on(deed.after, button):
            return warning, button
        repeats = act == deed.stake.act and act in RISKS and not controls.is_link(button)
        if (repeats or (act == "agree" and "floating" in button.state)) and not confirmation(deed):
            asked = [e.label for e in new if not e.tappable and e.label]
            return next((text for text in asked if "?" in text), asked[0] if asked else button.label), button
    return None


def _may_agree(button: Element) -> bool:
    return plain_act(spelled(button.label)[:1]) in {"agree", "next", *RISKS} or button.ref == "dialog:accept"


def _messages(deed: Deed) -> list[Message]:
    """A banner that was there before, and came again with a new page, is no answer unless it is an error."""
    old = {element.label for element in deed.before.elements} if reloaded(deed) else set()
    return [m for m in deed.step.messages if m.text not in old or (m.tone == "error" and deed.writes and _stays(deed))]


def _is_refusal(message: Message, deed: Deed) -> bool:
    """A new page brings notes and warnings of its own, so there it takes more to be one."""
    gist, is_clear = gist_of(message.text), gist_of(message.text, least=CLEAR) == "refusal"
    if deed.after.location != deed.before.location and not deed.writes:
        return message.tone == "error" and gist == "refusal"
    if message.tone == "error":
        return gist == "refusal" or (gist == "other" and len(spelled(message.text)) > 3 and _stays(deed))
    in_place = message.tone == "plain" and _stays(deed) and not reloaded(deed)
    return is_clear or (gist == "refusal" and in_place)


def _is_confirmation(message: Message) -> bool:
    gist = gist_of(message.text, least=CLEAR if message.tone == "success" else LIKELY)
    return gist == "confirmation" or (message.tone == "success" and gist != "refusal")


def _stays(deed: Deed) -> bool:
    """Whether what was pressed is still there, or a dialog has come over it."""
    control = deed.stake.control
    return not control or bool(controls.again(control, deed.after)) or any("floating" in e.state for e in deed.appeared)


def reloaded(deed: Deed) -> bool:
    refs = {element.ref for element in deed.before.elements if element.ref}
    return deed.before.platform == "web" and bool(refs) and refs.isdisjoint(e.ref for e in deed.after.elements)


def _labels(deed: Deed) -> set[str]:
    return {element.label for element in deed.after.elements}


def _new_texts(deed: Deed) -> list[str]:
    """A message that is not marked as one, as on a phone, shows only as new text."""
    texts = [e.label for e in deed.appeared if not e.tappable and e.label and len(e.label) <= _LONGEST]
    echoed = {element.value for element in deed.before.elements}
    return [text for text in texts if text not in echoed] if len(texts) <= _FEW else []
