"""A command's earlier steps, as a model is told of them: in its own words and its own coordinates."""

import json

from anyscreen.devices.actions import Action, describe, target_of
from anyscreen.devices.screen import Element, Point
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.vlm.chat.dialect import ChatMessage, Dialect, inert, one_line
from anyscreen.policy.vlm.chat.element_text import cut, short_address
from anyscreen.policy.vlm.chat.model_image import ModelImage

_IN_FULL = 30  # steps. Older ones are shortened as many at a time, so that the prompt's beginning seldom changes
_GUESSED = "chosen by a simpler agent, which may have erred"


def task_of(situation: Situation) -> str:
    lines = [f"Today is {situation.today:%A, %Y-%m-%d}."] if situation.today else []
    lines.append(f"Task: {situation.goal}")
    if situation.answer_schema:
        lines.append(f"The answer must be JSON that fits this schema: {json.dumps(situation.answer_schema)}")
    return "\n".join(lines)


def described(action: Action, image: ModelImage) -> str:
    """With its points in the model's frame."""
    aims = {name: getattr(action, name, None) for name in ("target", "to")}
    points = {name: Point(*image.written(aim)) for name, aim in aims.items() if isinstance(aim, Point)}
    return describe(action.model_copy(update=points))


def mishap(past: Past) -> str:
    """What no later screenshot would show: that it was refused or failed, and the app's messages."""
    notes = {"unchanged": "nothing changed", "failed": f"failed: {past.error}"}
    what = f"refused: {past.error}" if past.refused else notes.get(past.effect, "")
    said = f"the app said {', '.join(cut(answer, 120) for answer in past.answers)}" * bool(past.answers)
    return one_line("; ".join(filter(None, [what.rstrip("."), said])))


def with_mishap(text: str, past: Past) -> str:
    return f"{text} ({mishap(past)})" if mishap(past) else text


def journal(image: ModelImage) -> list[str]:
    """A line for each step. A line stays as it is at later steps, and a note is kept to the end."""
    history = image.situation.history
    brief = max(len(history) - _IN_FULL, 0) // _IN_FULL * _IN_FULL
    return [f"{at + 1}. {_entry(past, image, in_full=at >= brief)}" for at, past in enumerate(history)]


def turns(dialect: Dialect, image: ModelImage, first: int = 0) -> list[ChatMessage]:
    """The steps from `first` on, as the model's own replies between the latest screenshots."""
    situation = image.situation
    screens = [*[None] * len(situation.history), *situation.earlier, situation.screen]
    messages, before = [], None
    for at, past in [*enumerate(situation.history), (len(situation.history), None)][first:]:
        back = len(situation.history) - at
        screen = screens[-1 - back] if back < dialect.screenshots else None
        picture, text = dialect.picture(screen) if screen else None, inert(mishap(before)) if before else ""
        if picture or text or not past:
            messages.append(ChatMessage("user", text if text or picture else "Go on.", picture))
        if before := past:
            messages.append(ChatMessage("assistant", dialect.write(past.action, past.reason, image)))
    return messages


def _entry(past: Past, image: ModelImage, *, in_full: bool) -> str:
    action = one_line(described(past.action, image))
    said = [(action if len(action) <= 400 else f"{action[:400]}…") + _row(past.action)]
    said += [f"({_GUESSED})"] * past.guessed + [f"why: {cut(one_line(past.reason), 240)}"] * bool(
        past.reason and in_full
    )
    results = [mishap(past)]
    if past.led_to:
        results.append(f"went to {short_address(past.led_to, image.situation.screen.location, 80)}")
    if past.appeared and in_full:
        news = (text for text in past.appeared if not any(said.startswith(text.rstrip("…")) for said in past.answers))
        results += [f"new: {shown}"] if (shown := ", ".join(cut(text, 80) for text in news)) else []
    said += [f"-> {'; '.join(filter(None, results))}"] * any(results)
    return " ".join([*said, *[f"note: {json.dumps(past.note, ensure_ascii=False)}"] * bool(past.note)])


def _row(action: Action) -> str:
    target = target_of(action)
    is_in_a_row = (
        isinstance(target, Element) and target.context and (target.column_header == target.label or not target.is_field)
    )
    return f" in {cut(target.context, 60, counted=False)}" if isinstance(target, Element) and is_in_a_row else ""
