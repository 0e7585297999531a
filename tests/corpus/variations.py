"""Further commands on the screens of recorded solutions: other fields of their forms, and other rows of their lists.

The tasks fill in the same few fields, which a network learns by heart. What an entry does to its form is simulated.
"""

import re
from typing import NamedTuple

from anyscreen.agent.learning.synthetic.absent import ask_for_absent
from anyscreen.agent.learning.synthetic.app_builder import verb_phrase
from anyscreen.agent.learning.synthetic.drills import Drills
from anyscreen.agent.learning.synthetic.vocabulary import Term, made_up, table
from anyscreen.agent.meaning import controls
from anyscreen.devices import Action, Done, Element, Role, Screen, Select, Tap, Type
from anyscreen.devices.actions import target_of, text_of
from anyscreen.policy.pointer.features.progress import enters, is_a_sender
from anyscreen.policy.pointer.features.senses import offers_to

_CLAUSE_BREAK = re.compile(r"(?:,? and then|,? then|,? and|[,;.]| >) (?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", re.IGNORECASE)
_BY_HAND = re.compile(r"\b(type|enter|put|write|pick|choose|select|tick|untick|check|uncheck)\b", re.IGNORECASE)
_SENDING = re.compile(
    r"(?:(?:click|press|hit|tap) (?:on )?(?:the )?)?(save|submit|apply|send)( it| changes| button)?\W*", re.IGNORECASE
)
_VALUES = {r"@": "email", r"^https?:": "url", r"^\d+$": "number", r"^\d+\.\d+$": "money", r"(\S+ ){4}": "sentence"}


class Moment(NamedTuple):
    screen: Screen
    action: Action
    changed: dict[Element, Element]
    """What the entries before it made of the screen's elements."""


class Telling(NamedTuple):
    command: str
    moments: list[Moment]


def cut_short(command, way):
    """Spelled-out steps without their last clause, which sent the form. None unless that leaves it plainly unsent."""
    breaks, form = list(_CLAUSE_BREAK.finditer(command)), _Form.of(way)
    if not (form and breaks and _SENDING.fullmatch(command[breaks[-1].end() :])):
        return None
    left = command[: breaks[-1].start()]
    if not _BY_HAND.search(_CLAUSE_BREAK.split(left)[-1]):
        return None
    actions = [*(past.action for past in way.pasts[:-1]), Done()]
    return Telling(left, [Moment(screen, action, {}) for screen, action in zip(way.screens, actions, strict=False)])


def forms_of(ways):
    """The forms that these solutions fill in and send, grouped by the fields that they have."""
    groups = {}
    for form in filter(None, map(_Form.of, ways)):
        groups.setdefault(tuple(field.label for field in form.fields), []).append(form)
    return [forms for labels, forms in groups.items() if labels]


class _Form(NamedTuple):
    opening: Moment | None
    """The tap that led to it."""
    screen: Screen
    fields: list[Element]
    sender: Element
    sent: Screen

    @classmethod
    def of(cls, way):
        """None unless the way ends in entries and a tap that sends them."""
        first = last = len(way.pasts) - 1
        while first > 0 and enters(way.pasts[first - 1]):
            first -= 1
        if first >= last or not isinstance(tap := way.pasts[last].action, Tap):
            return None
        screen = way.screens[first]
        sender, entered = controls.again(tap.target, screen), target_of(way.pasts[first].action)
        if not sender or not (is_a_sender(sender) or offers_to(sender, "save")) or entered not in screen.elements:
            return None
        start, end = screen.elements.index(entered), screen.elements.index(sender)
        start = max((at for at, e in enumerate(screen.elements[:start]) if is_a_sender(e)), default=0)
        before = way.pasts[first - 1].action if first else None
        opening = Moment(way.screens[first - 1], before, {}) if isinstance(before, Tap) else None
        fields = [element for element in screen.elements[start:end] if _can_be_asked_for(element, screen)]
        return cls(opening, screen, fields, sender, way.screens[-1])

    def is_opened_to(self, sense):
        opener = self.opening and self.opening.action.target
        return bool(opener and offers_to(opener, sense) and not controls.has_twins(opener, self.opening.screen))


def _can_be_asked_for(field, screen):
    is_text = field.role is Role.TEXT_FIELD and field.kind in {"text", "number"} and not controls.is_search(field)
    is_a_box = controls.is_on(field) is not None and not controls.is_radio(field)
    is_plain = is_text or is_a_box or (field.kind == "select" and any(_other_options(field)))
    is_named = 0 < len(field.label.split()) < 7 and not controls.has_twins(field, screen)
    return is_plain and is_named and controls.is_usable(field) and "readonly" not in field.state


def _other_options(field):
    return [option for option in field.options if option != field.value and re.fullmatch(r"\w.{0,30}", option)]


def on_a_form(form, phrasing):
    """A change to a record is saved. What is asked for by hand is sent only if the command says so."""
    rng = phrasing.rng
    fields = rng.sample(form.fields, min(len(form.fields), rng.choice([1, 1, 1, 2, 2, 3])))
    entries = [_entry(field, phrasing) for field in fields]
    is_a_record = form.is_opened_to("edit") or any(e.value and not e.options for e in form.fields)
    opens, sends, sender = False, True, phrasing.name(form.sender.label, exact=True)
    if form.is_opened_to("create") and phrasing.chance(0.5):
        if not (given := [entry for entry in entries if text_of(entry)]):
            return None
        opens, entries, opener = phrasing.chance(0.6), given, form.opening.action.target.label.lower()
        kind = re.sub(r"^\W*((add|create|new|an?)\b\W*)*", "", opener)
        details = phrasing.listed([_worded(entry, phrasing, "detail", "choice_detail") for entry in entries])
        goal = phrasing.say("create", kind=kind or rng.choice(["one", "entry", "record"]))
        clauses = [phrasing.say("goal", goal=goal, details=details)]
    elif is_a_record and not form.is_opened_to("create") and phrasing.chance(0.7):
        opens = form.is_opened_to("edit") and phrasing.chance(0.7)
        clauses = [_worded(entry, phrasing, "amend", "amend_choice", "amend_on", "amend_off") for entry in entries]
        if not (sends := phrasing.chance(0.88)):
            clauses[-1] += f"{rng.choice(['', ','])} {phrasing.say('unsent', it=sender)}"
    else:
        clauses = [_worded(entry, phrasing, "by_hand", "chosen_by_hand", "ticked", "unticked") for entry in entries]
        if sends := phrasing.chance(0.4):
            clauses.append(phrasing.say("save" if offers_to(form.sender, "save") else "tap", it=sender, noun="button"))
    moments, changed = [form.opening] * opens, {}
    for entry in entries:
        moments.append(Moment(form.screen, entry, changed))
        changed = changed | {entry.target: _after(entry)}
    if sends:
        moments += [Moment(form.screen, Tap(target=form.sender), changed), Moment(form.sent, Done(), {})]
    else:
        moments.append(Moment(form.screen, Done(), changed))
    return Telling(phrasing.sentence(clauses), moments)


def _known(field):
    return next((row for row in table("fields") if field.label.strip(":* ").capitalize() in row[2]), None)


def _entry(field, phrasing):
    rng = phrasing.rng
    if field.options:
        return Select(target=field, option=rng.choice(_other_options(field)))
    if controls.is_on(field) is not None:
        return Tap(target=field)
    kinds = [kind for shape, kind in _VALUES.items() if re.search(shape, field.value)]
    kinds += [field.native_role] * (field.native_role in {"email", "url", "number"})
    kinds += known[1][:1] if (known := _known(field)) else []
    free = (
        ["sentence", "title"] if controls.is_for_prose(field) else ["title", "name", "word", "thing", "first", "city"]
    )
    return Type(target=field, text=made_up(kinds[0] if kinds else rng.choice(free), rng))


def _worded(entry, phrasing, typed, chosen, on="", off=""):
    """The other arguments name the sections of `wordings.txt` for each kind of entry."""
    field, known = entry.target, _known(entry.target)
    name = phrasing.name(Term(field.label, tuple(known[3] if known else ())))
    if isinstance(entry, Tap):
        return phrasing.say(off if controls.is_on(field) else on, it=name)
    if isinstance(entry, Select):
        return phrasing.say(chosen, it=name, value=phrasing.name(entry.option, exact=True))
    cue = phrasing.rng.choice(known[4]) if known and known[4] else name
    return phrasing.say(typed, it=name, value=phrasing.value(entry.text), cue=cue)


def _after(entry):
    if isinstance(entry, Tap):
        return entry.target.model_copy(update={"state": entry.target.state ^ {"checked", "unchecked"}})
    return entry.target.model_copy(update={"value": text_of(entry)})


def on_a_row(screen, phrasing):
    """Ask for a control that every row has by what it does: "get rid of Head Torch"."""
    verbs = {label: row[2] for row in table("buttons") for label in row[1]}
    buttons = [e for e in screen.elements if controls.is_usable(e) and e.label.capitalize() in verbs]
    if not (in_rows := [e for e in buttons if not e.is_field and 2 < len(e.row_header) < 40]):
        return None
    target = phrasing.rng.choice(in_rows)
    if [twin.row_header for twin in controls.twins(target, screen)].count(target.row_header) > 1:
        return None
    which = phrasing.say("row_thing", which=phrasing.name(target.row_header), kind="one")
    words = verb_phrase(phrasing, verbs[target.label.capitalize()], target.label, which)
    return Telling(phrasing.sentence([words]), [Moment(screen, Tap(target=target), {})])


def on_any_control(screen, phrasing):
    """One plain step, or now and then a step that the screen has nothing for."""
    drills = Drills(screen, phrasing)
    drill = ask_for_absent(drills) if phrasing.chance(0.15) else drills.any(spatial=False)
    return drill and Telling(phrasing.sentence([drill.words]), [Moment(screen, drill.action or Done(), {})])
