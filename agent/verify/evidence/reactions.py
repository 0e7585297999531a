"""Read what the app did about an action: whether it refused, confirmed, or asked something first."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, plain_act
from anyscreen.agent.meaning.stakes import of_control, warning_on
from anyscreen.agent.meaning.tones import CLEAR, LIKELY, gist_of
from anyscreen.agent.meaning.words import quoted, spelled
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.devices.reaction import Message
from anyscreen.devices.screen import Element, Role

SOMETHING_CHANGED = "the screen changed"
_FEW = 12  # with more new texts than this, another screen has come, and its texts are no answer
_LONGEST = 200


def refusal(transition: Transition) -> str:
    """How the app refused, if it did. A banner does not outweigh a failed request."""
    failed = next((reply for reply in transition.step.replies if reply.failed), None)
    if failed and (failed.writes or not transition.writes):
        return failed.describe()
    messages, shown = _messages(transition), _labels(transition)
    refusing = [message for message in messages if _is_refusal(message, transition)]
    later = messages[messages.index(refusing[-1]) + 1 :] if refusing else []
    was_taken_back = refusing and refusing[-1].text not in shown and any(map(_is_confirmation, later))
    is_an_aside = all(m.tone != "error" for m in refusing) and any(
        m.tone == "success" and m.text in shown for m in messages
    )
    texts = [message.text for message in refusing] if not (was_taken_back or is_an_aside) else []
    if not texts and transition.presses and not transition.is_link and _stays(transition):
        texts = [text for text in _new_texts(transition) if gist_of(text, least=CLEAR) == "refusal"]
    return f"the app said {quoted(' '.join(texts[:2]), _LONGEST)}" if texts else ""


def confirmation(transition: Transition) -> str:
    """What shows that the app took it: a request that was answered, and a message."""
    written = [reply.describe() for reply in transition.step.replies if reply.writes and not reply.failed]
    written = [] if transition.previews else written
    said = [f"the app said {quoted(text, _LONGEST)}"] if (text := good_news(transition)) else []
    return ", and ".join(written[:1] + said)


def good_news(transition: Transition) -> str:
    texts = [message.text for message in _messages(transition) if _is_confirmation(message)]
    texts = [text for text in texts if gist_of(text) == "confirmation"] or texts
    texts = texts or [text for text in _new_texts(transition) if gist_of(text, least=CLEAR) == "confirmation"]
    return texts[-1] if texts else ""


def shows_an_effect(transition: Transition) -> bool:
    return bool(confirmation(transition) or change(transition))


def only_expanded(press: Transition) -> bool:
    """It opened a menu or a section, which the app took no note of."""
    now = press.target and controls.again(press.target, press.after)
    return bool(now and press.target and "expanded" in now.state - press.target.state) and not confirmation(press)


def gone(transition: Transition) -> str:
    """The name of the row that it was done to, if that row is no longer there."""
    was_shown = transition.row and transition.row[0] in {element.label for element in transition.before.elements}
    stayed = transition.after.location == transition.before.location
    return transition.row[0] if was_shown and stayed and transition.row[0] not in _labels(transition) else ""


def change(transition: Transition) -> str:
    """The most telling thing that is different after it, or nothing."""
    before, after = transition.before, transition.after
    if after.location != before.location:
        return f"it led to {quoted(after.title or after.location)}"
    if said := _messages(transition):
        return f"the app said {quoted(said[-1].text, _LONGEST)}"
    if transition.has_twins and (row := gone(transition)):
        return f"{quoted(row)} is gone"
    if shown := [element.label for element in transition.appeared if element.label]:
        return f"{quoted(shown[0])} appeared"
    if after.title != before.title:
        return f"the title is now {quoted(after.title)}"
    now = transition.target and controls.again(transition.target, after)
    if now and (state := now.state & {"selected", "checked", "expanded"}):
        return f"{quoted(now.name)} is {min(state)}"
    if now and now.role is Role.TEXT_FIELD and "focused" in now.state and not transition.presses:
        return f"{quoted(now.name)} has the focus"
    is_gone = transition.stake.control and not controls.again(transition.stake.control, after)
    only_stirred = (
        transition.stake.act in LASTING and not is_gone and _labels(transition) == {e.label for e in before.elements}
    )
    was_cleared = any(e.value and (new := controls.again(e, after)) and not new.value for e in before.elements)
    return (
        SOMETHING_CHANGED
        if transition.step.effect == "changed" and (was_cleared or not only_stirred or not before.elements)
        else ""
    )


def still_working(transition: Transition) -> str:
    """The app's last word, if that is that it has not finished."""
    last = _messages(transition)[-1:]
    showing = [m.text for m in last if m.text in _labels(transition) and gist_of(m.text, least=CLEAR) == "progress"]
    return showing[0] if showing else ""


def open_question(transition: Transition) -> tuple[str, Element] | None:
    """The question that it brought up, and the button that says yes."""
    old = {
        (e.label, "floating" in e.state, e.native_role) for e in transition.before.elements if "covered" not in e.state
    }
    new = [e for e in transition.after.elements if (e.label, "floating" in e.state, e.native_role) not in old]
    buttons = [e for e in new if controls.is_button(e) and controls.is_usable(e) and _may_agree(e)]
    if any(e.native_role == "alert" for e in new):
        return None
    for button in buttons[:6]:
        act = of_control(button, transition.after).act
        is_a_new_offer = transition.writes and good_news(transition) and "floating" not in button.state
        if not is_a_new_offer and (warning := warning_on(transition.after, button)):
            return warning, button
        repeats = act == transition.stake.act and act in RISKS and not controls.is_link(button)
        is_on_its_own_page = transition.is_link and transition.stake.act in RISKS and button.submits
        if (repeats or (act == "agree" and ("floating" in button.state or is_on_its_own_page))) and not confirmation(
            transition
        ):
            asked = [e.label for e in new if not e.tappable and e.label]
            return next((text for text in asked if "?" in text), asked[0] if asked else button.label), button
    return None


def _may_agree(button: Element) -> bool:
    return plain_act(spelled(button.label)[:1]) in {"agree", "next", *RISKS} or button.ref == "dialog:accept"


def _messages(transition: Transition) -> list[Message]:
    """A banner that was there before, and came again with a new page, is no answer unless it is an error."""
    old = {element.label for element in transition.before.elements} if reloaded(transition) else set()
    return [
        m
        for m in transition.step.messages
        if m.text not in old or (m.tone == "error" and transition.writes and _stays(transition))
    ]


def _is_refusal(message: Message, transition: Transition) -> bool:
    """A new page brings notes and warnings of its own, so there it takes more to be one."""
    gist, is_clear = gist_of(message.text), gist_of(message.text, least=CLEAR) == "refusal"
    if transition.after.location != transition.before.location and not transition.writes:
        return message.tone == "error" and gist == "refusal"
    if message.tone == "error":
        return gist == "refusal" or (gist == "other" and len(spelled(message.text)) > 3 and _stays(transition))
    in_place = message.tone == "plain" and _stays(transition) and not reloaded(transition)
    return is_clear or (gist == "refusal" and in_place)


def _is_confirmation(message: Message) -> bool:
    gist = gist_of(message.text, least=CLEAR if message.tone == "success" else LIKELY)
    return gist == "confirmation" or (message.tone == "success" and gist != "refusal")


def _stays(transition: Transition) -> bool:
    """Whether what was pressed is still there, or a dialog has come over it."""
    control = transition.stake.control
    return (
        not control
        or bool(controls.again(control, transition.after))
        or any("floating" in e.state for e in transition.appeared)
    )


def reloaded(transition: Transition) -> bool:
    refs = {element.ref for element in transition.before.elements if element.ref}
    return (
        transition.before.platform == "web" and bool(refs) and refs.isdisjoint(e.ref for e in transition.after.elements)
    )


def _labels(transition: Transition) -> set[str]:
    return {element.label for element in transition.after.elements}


def _new_texts(transition: Transition) -> list[str]:
    """A message that is not marked as one, as on a phone, shows only as new text."""
    texts = [e.label for e in transition.appeared if not e.tappable and e.label and len(e.label) <= _LONGEST]
    echoed = {element.value for element in transition.before.elements}
    return [text for text in texts if text not in echoed] if len(texts) <= _FEW else []
