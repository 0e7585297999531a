"""Judge what was done on bare pixels. There, a change is no evidence unless it shows what the clause asks for.

A tap may have missed its control, keys may have gone nowhere, and a game moves whatever is done.
"""

import re
from collections import Counter
from difflib import get_close_matches

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.tones import CLEAR, gist_of
from anyscreen.agent.meaning.words import content, holds, quoted, shared, spelled, stems
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.evidence.values import same_value
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.devices.drawn.surfaces import is_drawn
from anyscreen.devices.ocr import LEGEND
from anyscreen.devices.screen import Element, Role, Screen

_SHOWING = {"show": True, "display": True, "unhide": True, "reveal": True, "hide": False}
_PARTS_OF_A_CHART = "series line lines bar bars data dataset chart graph legend slice again"
_CHOOSING = {"choose", "select", "pick"}
_RUNS_BY_ITSELF = re.compile(r"(?i)\d:\d\d|\b(fps|ms|time|timer)\b|\d ?(s|sec)\b")
_FEW = 12  # with more new texts, another screen has come, and its texts are no answer
_MISREAD = 0.8
_MOSTLY_STILL = 0.05  # the share of the screen that may change beside a control that lights up


def is_on_pixels(transition: Transition) -> bool:
    return is_drawn(transition.target)


def by_the_pixels(finding: Finding, clause: Clause, trajectory: Trajectory) -> Finding:
    """`finding` is that of the rules for elements, which this may only lower, but for a chart's legend."""
    is_about_pixels = any(map(is_drawn, trajectory.screen.elements)) or any(map(is_on_pixels, trajectory.transitions))
    if clause.kind != "action" or not is_about_pixels:
        return finding
    if by_its_key := _by_the_legend(clause, trajectory.screen):
        return by_its_key
    if not finding.met:
        return finding
    account = Account(clause, trajectory)
    sent = [one for one in account.transitions if one.after is not one.before and one.step.effect != "unknown"]
    if not sent and clause.manner == "gesture":  # it names its target by a place or a look, and no word tells which
        sent = [one for one in trajectory.transitions if one.after is not one.before and not one.label]
    doubts = [_of_entry(one, clause, trajectory) for one in sent if is_on_pixels(one) and one in account.entries]
    doubts += [] if account.transitions else [_of_an_untouched_box(clause, trajectory.screen)]
    doubts += [_refusal(one) for one in sent if one.presses]
    if not account.entries and (presses := [one for one in sent if is_on_pixels(one)]):
        doubts.append(_of_presses(presses, clause, trajectory))
    return min(filter(None, doubts), key=lambda doubt: doubt.met is None, default=finding)


def _by_the_legend(clause: Clause, screen: Screen) -> Finding | None:
    wanted = _SHOWING.get(clause.verb)
    keys = [e for e in screen.elements if is_drawn(e) and e.hint == LEGEND]
    named = [key for key in keys if holds(stems(clause.body), stems(key.label))]
    rest = set(clause.words) - {word for key in named for word in stems(key.label)} - set(content(_PARTS_OF_A_CHART))
    if wanted is None or len(named) != 1 or rest or "only" in spelled(clause.text):
        return None
    name, is_on = quoted(named[0].label), controls.is_on(named[0])
    if is_on is None:
        return Finding(None, f"the legend does not tell whether {name} is shown")
    return Finding(is_on == wanted, f"the legend has {name} {'on' if is_on else 'off'}", f"click {name}")


def _of_an_untouched_box(clause: Clause, screen: Screen) -> Finding | None:
    """An icon in a frame looks like a ticked box, unless an empty one of its size stands by."""
    empty = [e.box.height for e in screen.elements if is_drawn(e) and controls.is_on(e) is False]
    for box in settings.named_switches(clause, screen):
        if is_drawn(box) and controls.is_on(box) and all(abs(box.box.height - other) > 3 for other in empty):
            return Finding(None, f"{quoted(box.label)} looks on, and no box that is off bears that out")
    return None


def _of_entry(entry: Transition, clause: Clause, trajectory: Trajectory) -> Finding | None:
    if trajectory.held(entry) or reactions.confirmation(entry) or _flipped(entry, clause):
        return None
    screens = [entry.after, *(later.after for later in trajectory.after(entry)[:1])]  # a prompt may have had it first
    if entry.action.kind == "type" and any(
        _shows(text, entry.value) for s in screens for text in _new_beside(entry, s)
    ):
        return None
    return Finding(None, f"{entry.describe()} was sent, and the pixels do not show that it took")


def _flipped(entry: Transition, clause: Clause) -> bool:
    """A box that tells only one of its two states has left that state, or come to it, as the clause asks."""
    now = controls.again(entry.target, entry.after) if entry.target and entry.flips_switch else None
    if not (entry.target and now and _looks_pressed(entry)):
        return False
    wanted = clause.wants_on(now.label)
    return (controls.is_on(entry.target), controls.is_on(now)) in {(not wanted, None), (None, wanted)}


def _new_beside(entry: Transition, screen: Screen) -> list[str]:
    """Keys go to whatever has the focus, so only a text in the target's cell or by the target shows them."""
    target, old = entry.target, {(e.label, e.box) for e in entry.before.elements}
    assert target
    new = [e for e in screen.elements if is_drawn(e) and (e.label, e.box) not in old]
    if target.cell:
        return [e.label for e in new if e.cell == target.cell]
    top, bottom = target.box.y0, target.box.y1 + 1.5 * target.box.height
    near = [e for e in new if entry.presses or (top < e.box.center.y < bottom and e.box.x1 > target.box.x0)]
    return [e.value or e.label for e in near]


def _shows(text: str, value: str) -> bool:
    return bool(value) and (same_value(value, text) or holds(stems(text), stems(value)))


def _refusal(press: Transition) -> Finding | None:
    texts = [e.label for e in press.appeared if is_drawn(e) and e.role is Role.TEXT]
    stays = not press.target or controls.again(press.target, press.after)
    refusing = [text for text in texts if gist_of(text, least=CLEAR) == "refusal"] if len(texts) <= _FEW else []
    if refusing and stays and (press.stake.act in LASTING or len(texts) < 3):
        return Finding(False, f"after {press.describe()}, the app drew {quoted(refusing[0])}")
    return None


def _of_presses(presses: list[Transition], clause: Clause, trajectory: Trajectory) -> Finding | None:
    press = presses[-1]
    if press.action.kind in {"scroll", "swipe", "hover"}:
        return None
    answers = trajectory.after(press)[:1] if reactions.open_question(press) else ()
    end = answers[-1] if answers else press
    if reactions.confirmation(end) or end.after.location != press.before.location or _says_it_is_done(end):
        return None
    is_literal = clause.manner == "gesture" or clause.verb in _CHOOSING
    if clause.act == "delete" and not is_literal:
        is_borne_out = any(_is_gone(clause, one.before, end.after) for one in presses if one.presses)
    elif clause.act == "agree" and press.stake.warning:
        is_borne_out = press.stake.warning not in _texts(press.after)
    elif is_literal:
        is_borne_out = _words_changed(press) or _figures_changed(press) or _looks_pressed(press)
    else:
        is_its_control = clause.act == press.stake.act != "unknown" or bool(shared(content(clause.verb), press.naming))
        is_borne_out = (is_its_control or clause.manner == "look") and clause.act not in LASTING and _words_changed(end)
    return (
        None
        if is_borne_out
        else Finding(None, f"{press.describe()} was sent, and the pixels do not show that it worked")
    )


def _texts(screen: Screen) -> Counter[str]:
    return Counter(filter(None, [screen.title, *(text for e in screen.elements for text in (e.label, e.value))]))


def _new_texts(transition: Transition) -> list[str]:
    return list(_texts(transition.after) - _texts(transition.before))


def _says_it_is_done(transition: Transition) -> bool:
    texts = _new_texts(transition)
    return len(texts) <= _FEW and any(map(_confirms, texts))


def _confirms(text: str) -> bool:
    """Plainly, or by a last word that does by itself: `Profile updated`, and not `Game over`."""
    ends_so = gist_of(text) == gist_of("".join(spelled(text)[-1:]), least=CLEAR) == "confirmation"
    return ends_so or gist_of(text, least=CLEAR) == "confirmation"


def _is_gone(clause: Clause, before: Screen, after: Screen) -> bool:
    """What the clause names was there and is not, while what stood around it still is."""

    def named(screen: Screen) -> list[Element]:
        texts = (e for e in screen.elements if e.role is Role.TEXT and content(e.label))
        return [e for e in texts if holds(stems(clause.body), stems(e.label))]

    kept = _texts(before) & _texts(after)
    is_asking = any("floating" in e.state for e in after.elements)
    return len(named(after)) < len(named(before)) and 3 * kept.total() >= _texts(before).total() and not is_asking


def _words_changed(transition: Transition) -> bool:
    """A word came or went. Another reading of the same word is none."""
    was, now = (
        {word for text in _texts(screen) for word in spelled(text) if word.isalpha() and len(word) > 1}
        for screen in (transition.before, transition.after)
    )
    differing = [*((word, was) for word in now - was), *((word, now) for word in was - now)]
    return any(not get_close_matches(word, others, 1, _MISREAD) for word, others in differing)


def _figures_changed(transition: Transition) -> bool:
    """A count or a display has another number. A clock's is no sign."""
    return any(re.search(r"\d", text) and not _RUNS_BY_ITSELF.search(text) for text in _new_texts(transition))


def _looks_pressed(press: Transition) -> bool:
    """The control looks otherwise, on a screen that is not in motion. That is too little for a Save or a Delete."""
    if not (press.target and press.before.image and press.after.image) or press.stake.act in LASTING:
        return False
    from PIL import ImageChops

    before, after = press.before.picture(), press.after.picture()
    if before.size != after.size:
        return False
    changed = ImageChops.difference(before, after).convert("L").point(lambda level: 255 * (level > 12))
    x0, y0, x1, y1 = press.target.box
    own = changed.crop((x0 - 6, y0 - 6, x1 + 6, y1 + 6)).histogram()[255]
    return (
        own > 0.02 * press.target.box.area
        and changed.histogram()[255] - own < _MOSTLY_STILL * before.width * before.height
    )
