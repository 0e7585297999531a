"""Spoil a recorded solution as a policy would: a value that is wrong, left out or misplaced, or another row.

Each function takes a command, its solution's transitions and a random source. It returns a command and transitions that
do not belong together, or None if the solution has nothing to spoil in that way. Later screens are edited to match.
"""

import re

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, shared, stems
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.devices import Select, Tap, Type
from anyscreen.policy.command import split_command


def wrong_value(command, way, rng):
    """Another option or switch, or a stretch of the command that is a word too short or too long."""
    if not (entries := [one for one in way if is_plain_entry(one)]):
        return None
    entry = rng.choice(entries)
    field = entry.target
    if entry.flips_switch:
        others = [e for e in _untouched(entry, way) if controls.is_switch(e) and e.label != field.label]
        return others and (command, replaced(way, entry, [Tap(target=rng.choice(others))]))
    if entry.action.kind == "select":
        others = [option for option in field.options if content(option) and option not in {entry.value, field.value}]
        others = [option for option in others if entry.value.lower() not in option.lower()]
        return others and (command, replaced(way, entry, [Select(target=field, option=rng.choice(others))]))
    if texts := _miscut(entry.value, command):
        return command, replaced(way, entry, [entry.action.model_copy(update={"text": rng.choice(texts)})])
    return None


def value_left_out(command, way, rng):
    entries = [one for one in way[:-1] if is_plain_entry(one) and not one.presses and not one.has_twins]
    return entries and (command, replaced(way, rng.choice(entries), []))


def wrong_field(command, way, rng):
    typed = [one for one in way if is_plain_entry(one) and one.action.kind == "type" and not one.is_search]
    if not typed:
        return None
    entry = rng.choice(typed)
    others = [e for e in _untouched(entry, way) if _takes_text(e) and e.label != entry.target.label]
    others = [e for e in others if shared(content(e.label), command)] or others
    return others and (command, replaced(way, entry, [entry.action.model_copy(update={"target": rng.choice(others)})]))


def one_entry_more(command, way, rng):
    """Another field of a form that is saved is changed too."""
    entries = [one for one in way[:-1] if is_plain_entry(one) and way[-1].writes]
    if not entries:
        return None
    entry, words = rng.choice(entries), [word.text for word in split_command(command) if content(word.text)]
    actions = []
    for e in _untouched(entry, way):
        options = [option for option in e.options if content(option) and option != e.value]
        if controls.is_switch(e) and not controls.is_radio(e):
            actions.append(Tap(target=e))
        elif options:
            actions.append(Select(target=e, option=rng.choice(options)))
        elif _takes_text(e) and words:
            actions.append(Type(target=e, text=rng.choice(words)))
    return actions and (command, replaced(way, entry, [rng.choice(actions), entry.action]))


def wrong_row(command, way, rng):
    """The command names the neighbour of a row or a link that the solution took."""
    entered = {word for one in way for word in stems(one.value)}
    for one in rng.sample(way, len(way)):
        if not one.target or not (one.has_twins or one.is_link):
            continue
        line = (controls.twins if one.has_twins else controls.peers)(one.target, one.before)
        rows = [controls.row_of(e) if one.has_twins else [e.label] for e in (one.target, *line)]
        own, others = rows[0], [row for row in rows[1:] if row != rows[0] and len(row) == len(rows[0])]
        common = {word for row in others for text in row for word in stems(text)}
        telling = {word for text in own for word in content(text)} - common - entered
        said = [word for word in split_command(command) if not telling.isdisjoint(stems(word.text))]
        if not (said and others):
            continue
        at = next(at for at, text in enumerate(own) if set(stems(said[0].text)) & telling & set(stems(text)))
        name = [word for word in rng.choice(others)[at].split() if content(word) and word not in " ".join(own).split()]
        if name:
            for word in reversed(said[1:]):
                command = command[: word.start].rstrip() + command[word.end :]
            text = " ".join(name[: len(said)]).strip(".,:")
            text = text.lower() if said[0].text.islower() else text
            return command[: said[0].start] + text + command[said[0].end :], way
    return None


def is_plain_entry(one):
    gives_a_value = one.action.kind in {"type", "select"} and one.value and "{{" not in one.value
    return bool(one.target and (one.flips_switch or (gives_a_value and controls.is_field(one.target))))


def _takes_text(element):
    is_plain = element.kind in {"text", "rich_text"} and not element.state & {"readonly", "password"}
    return is_plain and not controls.is_search(element)


def _untouched(entry, way):
    """The controls near an entry's own that the solution leaves alone."""
    used = {one.target.ref for one in way if one.target}
    fields = [e for e in entry.before.elements if controls.is_usable(e) and (e.is_field or controls.is_switch(e))]
    near = sorted(fields, key=lambda e: abs(e.box.y0 - entry.target.box.y0))[:8]
    return [e for e in near if e.ref not in used and e.label and not controls.is_search(e)]


def _miscut(value, command):
    if not (found := re.search(rf"(?i)(\S+ )?[\"']?({re.escape(value)})[\"']?( [^\s,.]+)?", command)):
        return []
    words = found[2].split()
    shorter = [" ".join(words[1:]), " ".join(words[:-1])]
    longer = [f"{found[1] or ''}{found[2]}", f"{found[2]}{found[3] or ''}"]
    return [text for text in shorter + longer if content(text) and stems(text) != stems(value)]


def replaced(way, entry, actions):
    """The transitions with these actions in an entry's place."""
    at = way.index(entry)
    edits = {entry.target.ref: {"value": entry.target.value, "state": entry.target.state}}
    screens, steps = [entry.before], []
    stays = entry.action in actions
    echo = entry.value if stays else next((getattr(a, "text", getattr(a, "option", "")) for a in actions), "")
    echo = echo if stays or all(action.target == entry.target for action in actions) else entry.target.value

    def reworded(text):
        return text.replace(entry.value, echo or "") if len(entry.value) > 2 else text

    def edited(screen, is_echoed):
        def edit(e):
            is_new = is_echoed and e.label not in known and entry.value and entry.value in e.label
            changes = edits.get(e.ref) or ({"label": reworded(e.label)} if is_new else None)
            return e.model_copy(update=changes) if changes else e

        return screen.model_copy(
            update={"elements": tuple(map(edit, screen.elements)), "title": reworded(screen.title)}
        )

    def told(step):
        messages = tuple(message.model_copy(update={"text": reworded(message.text)}) for message in step.messages)
        return step.model_copy(update={"messages": messages})

    known = {e.label for e in entry.before.elements}
    for action in actions:
        edits[action.target.ref] = _left_by(action)
        is_last = action is actions[-1]
        step = told(entry.step) if is_last else entry.step.model_copy(update={"messages": (), "replies": ()})
        steps.append(step.model_copy(update={"decision": step.decision.model_copy(update={"action": action})}))
        screens.append(edited(entry.after if is_last else entry.before, is_last))
    steps += [told(one.step) for one in way[at + 1 :]]
    screens += [edited(one.after, True) for one in way[at + 1 :]]
    return (*way[:at], *(Transition(*parts) for parts in zip(steps, screens, screens[1:], strict=False)))


def _left_by(action):
    if isinstance(action, Tap):
        return {"state": action.target.state ^ {"checked", "unchecked"}}
    return {"value": action.text if isinstance(action, Type) else action.option}
