"""Make runs that go to the wrong place and do there what is most like the command, as a search with a policy does.

Each function takes a command, its solution's transitions, another task's transitions and a random source. It returns
transitions that do not carry the command out, or nothing.
"""

from anyscreen.agent.maps.moves import destination
from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, shared
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.devices import Select, Tap
from tests.corpus.spoiling import is_plain_entry, replaced


def reached_from(screen, way):
    """The way as it goes from this screen, with a link before it if it begins elsewhere. Empty if there is none."""
    start = way[0].before
    if start.location == screen.location:
        return way
    links = (e for e in screen.elements if controls.is_link(e) and controls.is_usable(e))
    if not (link := next((e for e in links if destination(e, screen) == start.location), None)):
        return ()
    return (Transition(_step(way[0].step, Tap(target=link)), screen, start), *way)


def another_form(command, own, other, rng):
    """The other's form is handed in with this command's values."""
    texts = [one.value for one in own if one.action.kind == "type" and one.value and "{{" not in one.value]
    rng.shuffle(texts)
    for at in reversed([at for at, one in enumerate(other) if is_plain_entry(one)]):
        entry, field = other[at], other[at].target
        options = [option for option in field.options if option != field.value and shared(content(option), command)]
        if entry.action.kind == "type" and texts:
            other = replaced(other, entry, [entry.action.model_copy(update={"text": texts.pop()})])
        elif options:
            other = replaced(other, entry, [Select(target=field, option=rng.choice(options))])
        elif not (entry.flips_switch and shared(content(field.label), command)):
            other = replaced(other, entry, [])
    return other if any(one.action.kind == "type" or one.is_entry for one in other) else None


def only_looked(command, own, other, rng):
    """It stops on the other's way, before anything is entered."""
    moves = next((at for at, one in enumerate(other) if one.is_entry or one.writes), len(other))
    return moves and other[: rng.randint(1, moves)]


def stray_switch(command, own, other, rng):
    """It flips a switch that has a word of the command, and that the solution leaves alone."""
    used = {one.label for one in own}
    found = [
        (way[:at], one, switch)
        for way in (own[:2], other[:2])
        for at, one in enumerate(way)
        for switch in one.before.elements
        if controls.is_on(switch) is not None and controls.is_usable(switch) and switch.label not in used
        if shared(content(f"{switch.label} {switch.context}"), command)
    ]
    if not found:
        return None
    earlier, one, switch = rng.choice(found)
    flip = Transition(_step(one.step, Tap(target=switch)), one.before, one.before)
    return replaced((*earlier, flip), flip, [flip.action])


def _step(like, action):
    """One that the app says nothing to."""
    decision = like.decision.model_copy(update={"action": action})
    return like.model_copy(update={"decision": decision, "messages": (), "replies": (), "effect": "changed"})
