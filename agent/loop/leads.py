"""The next action for a small policy that is at a loss, if the command plainly speaks of a control on the screen."""

import re
from collections.abc import Iterator

from anyscreen.agent.loop.row_controls import pagers
from anyscreen.agent.maps.moves import destination, is_move
from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import act_by_verb, plain_act
from anyscreen.agent.meaning.pictures import says_picture
from anyscreen.agent.meaning.stakes import of_control
from anyscreen.agent.meaning.words import DETERMINERS, content, has_all, shared, spelled, stems
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.rows import Rows
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import ON_ONE_RECORD, Transition
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.rules.prohibitions import intended
from anyscreen.agent.verify.rules.saving import is_in_a_filter, save_button
from anyscreen.agent.verify.rules.sorting import header_named
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Action, Select, Tap, Type
from anyscreen.devices.screen import Element, Role, Screen

_ONLY_SHOWING = {"view", "search", "unknown"}
_HANDING_IN = {"save", "agree", "send", "search", "start", "next"}
_LONGEST_LABEL = 3
_ONE_PAGE_ON = re.compile(
    r"(?i)\b((next|following|second) page|page (2|two)|(forward|on) (a|one) page|the rest of the)\b"
)
_OLD_AND_NEW = re.compile(r'["“]?(?P<old>.+?)["”]? (?:to|with|into) ["“]?(?P<new>.+?)["”]?')


def lead_for(trajectory: Trajectory) -> Action | None:
    """The first that the run has not tried, and that the guard would let through even as a guess."""
    tried = {_identity(one) for one in trajectory.transitions}
    for action in _leads(trajectory):
        step = intended(action, trajectory)
        is_in_reach = step.target and controls.is_usable(step.target)
        if is_in_reach and _identity(step) not in tried and not objection(action, trajectory, is_guess=True):
            return action
    return None


def _leads(trajectory: Trajectory) -> Iterator[Action]:
    pairs = zip(trajectory.clauses, verify(trajectory), strict=True)
    unmet = [(c, finding) for c, finding in pairs if not (finding.met or c.conditional) and c.kind == "action"]
    yield from (lead for clause, _ in unmet[:1] for lead in _by_its_whole_label(clause, trajectory))
    yield from (lead for clause, _ in unmet[:1] for lead in _by_its_looks(clause, trajectory.screen))
    for clause, finding in unmet:
        account = Account(clause, trajectory)
        if finding.step and _is_the_place(intended(finding.step, trajectory), account):
            yield finding.step
        if header := header_named(clause, trajectory.screen):
            yield Tap(target=header)
        yield from _over_the_old_value(clause, trajectory.screen)
        yield from () if trajectory.transitions else _into_the_search_field(clause, trajectory.screen)
        yield from _to_go_on_with_the_form(account)
        yield from () if trajectory.transitions else _to_the_next_page(clause, trajectory.screen)
        if clause.manner in {"outcome", "look"} and not (trajectory.submits or trajectory.unsubmitted):
            is_on_a_record = clause.manner == "outcome" and clause.act in {*ON_ONE_RECORD, "sign_out"}
            yield from _by_its_act(clause, trajectory) if is_on_a_record else _by_its_label(account)
        if clause.manner in {"gesture", "entry"} and clause.verb:
            return  # steps that are spelled out keep their order


def _by_its_whole_label(clause: Clause, trajectory: Trajectory) -> Iterator[Action]:
    """A step that says a control's label and no more, as each of `Files > conf > service.ini` does."""
    is_a_way = clause.verb in {"click", "tap", "press", "hit", "open", "go", "follow"}
    words = content(clause.body if is_a_way else f"{clause.verb} {clause.body}")
    if not words or clause.manner == "entry" or trajectory.unsubmitted or trajectory.submits:
        return
    screen, names = trajectory.screen, clause.names
    begins_with_it = len(names) == 1 and re.match(rf"(?:on )?(?:the )?\W?{re.escape(names[0])}", clause.body)
    if clause.manner == "gesture" and is_a_way and begins_with_it:
        named = [e for e in screen.elements if stems(e.label) == stems(names[0]) and controls.is_usable(e)]
    else:
        named = [e for e in screen.elements if content(e.label) == words and is_move(e, screen)]
    if len({e.url or e.ref for e in named}) == 1:
        yield Tap(target=named[0])


def _by_its_looks(clause: Clause, screen: Screen) -> Iterator[Action]:
    """An icon by its picture, as in `click the pencil`, or a list with no label by the choice that it shows."""
    if clause.manner == "entry" or clause.values:
        return
    usable = [e for e in screen.elements if controls.is_usable(e)]
    icons = [e for e in usable if says_picture(clause.text, e)]
    lists = [e for e in usable if not e.label and content(controls.called(e, screen)) == clause.words != ()]
    if len(found := icons or lists) == 1:
        yield Tap(target=found[0])


def _is_the_place(step: Transition, account: Account) -> bool:
    """A value for a record goes neither into a list's filter nor into the form of another record."""
    clause, trajectory = account.clause, account.trajectory
    if step.presses:
        return step.is_link or bool(step.stake.warning or (step.target and step.target.submits))
    if clause.act == "delete" or step.has_twins or (step.target and step.target.cell and not step.target.form):
        return False
    if clause.manner == "look":
        return True
    loose = account.unexplained - shared(account.unexplained, " · ".join([step.naming, step.value, *step.row]))
    return not is_in_a_filter(step, trajectory.screen) and _is_mostly_shown(loose, _about_the_page(trajectory), clause)


def _over_the_old_value(clause: Clause, screen: Screen) -> Iterator[Action]:
    """`change Mill Lane to Weir Road` says which field it means by what that holds."""
    places_a_text = clause.verb in {"put", *grammar.TYPING}
    if clause.manner in {"outcome", "entry"} and not places_a_text and (said := _OLD_AND_NEW.fullmatch(clause.body)):
        fields = (e for e in screen.elements if e.role is Role.TEXT_FIELD and not controls.is_search(e))
        holding = [field for field in fields if field.value and stems(field.value) == stems(said["old"])]
        yield from (Type(target=field, text=said["new"]) for field in holding if len(holding) == 1)


def _into_the_search_field(clause: Clause, screen: Screen) -> Iterator[Action]:
    """`narrow the list to "rake"`. Of several such fields, the one that it speaks of, or else the list's own."""
    quotations = re.findall(r'"([^"]+)"', clause.body)
    said = quotations or re.findall(r"\b(?:by|for) (\w[\w.@-]*)$", clause.body)
    wants_a_query = clause.verb in {"search", "filter", "narrow"} or (quotations and "only" in spelled(clause.text))
    if not (wants_a_query and len(said) == 1) or any(said[0] in e.options for e in screen.elements):
        return
    fields = [e for e in screen.elements if controls.is_search(e) and controls.is_usable(e)]
    named = [e for e in fields if shared(clause.words, e.label)]
    if len(fields := named or [e for e in fields if not e.form] or fields) == 1:
        yield Type(target=fields[0], text=said[0], submit=True)


def _to_the_next_page(clause: Clause, screen: Screen) -> Iterator[Action]:
    is_asked = clause.manner != "entry" and clause.act in _ONLY_SHOWING | {"next"} and _ONE_PAGE_ON.search(clause.text)
    if is_asked and len(found := pagers(screen)) == 1 and (onward := found[0].control("next")):
        yield Tap(target=onward)


def _to_go_on_with_the_form(account: Account) -> Iterator[Action]:
    """The box of the row that a bulk action is for; and the form's button, for a last clause such as `and run it`."""
    clause, trajectory, screen = account.clause, account.trajectory, account.trajectory.screen
    entry = next(reversed(trajectory.unsubmitted), None)
    if not (entry and entry.target and entry.target.form) or entry.has_twins:
        return
    boxes = [e for e in screen.elements if e.cell and controls.is_switch(e) and e.form == entry.target.form]
    if not any(map(controls.is_on, boxes)):
        named = [
            box for box in boxes if controls.has_twins(box, screen) and _is_for_the_record(box, clause, trajectory)
        ]
        yield from (Tap(target=box) for box in named if len(named) == 1 and not is_in_a_filter(entry, screen))
    is_bare = clause is trajectory.clauses[-1] and not (clause.names or account.transitions) and len(clause.words) < 2
    if is_bare and clause.act in _HANDING_IN and (button := save_button(entry, screen)) and button.submits:
        yield Tap(target=button)


def _by_its_act(clause: Clause, trajectory: Trajectory) -> Iterator[Action]:
    """The Delete of the record that is meant, also in a closed menu; or else what opens the menu of its row."""
    if not act_by_verb(clause.said):
        return  # its verb is only like one that deletes
    screen = trajectory.screen
    buttons = [e for e in screen.elements if controls.is_usable(e) and controls.is_button(e)]
    own = [e for e in buttons if _does_just_that(e.label, clause, trajectory)]
    meant = [button for button in own if _is_for_the_record(button, clause, trajectory)]
    leads: list[Tap | Select] = [Tap(target=button) for button in meant]
    for opener in (e for e in buttons if not meant and (e.menu or "collapsed" in e.state or controls.is_wordless(e))):
        commands = [command for command in opener.menu if _does_just_that(command, clause, trajectory)]
        opens_a_rows_menu = not opener.menu and controls.has_twins(opener, screen) and is_move(opener, screen)
        if (len(commands) == 1 or opens_a_rows_menu) and _is_for_the_record(opener, clause, trajectory):
            leads.append(Select(target=opener, option=commands[0]) if commands else Tap(target=opener))
    if len({tuple(intended(lead, trajectory).row) for lead in leads}) == 1:  # words of two rows single out neither
        yield from leads


def _does_just_that(label: str, clause: Clause, trajectory: Trajectory) -> bool:
    """`Remove photo` and `Delete all` do more, or something else, than a command that says neither."""
    if plain_act(spelled(label)) == clause.act == "sign_out":
        return True
    rest = set(stems(label)[1:]) - DETERMINERS
    told = " · ".join([trajectory.command, trajectory.screen.title])
    return plain_act(spelled(label)[:1]) == clause.act and shared(rest, told) == rest


def _is_for_the_record(control: Element, clause: Clause, trajectory: Trajectory) -> bool:
    screen, last = trajectory.screen, trajectory.transitions[-1] if trajectory.transitions else None
    if clause.act == "sign_out":
        return not controls.has_twins(control, screen)
    if last and last.target and last.has_twins and control in last.appeared and not last.is_link:
        return _is_for_the_record(last.target, clause, Trajectory(trajectory.command, (), last.before))
    naming = [clause] if clause.words else trajectory.actions
    if not controls.has_twins(control, screen):
        points_here = len(trajectory.actions) == 1 or any("this" in one.said for one in naming)
        has_left = any(one.after.location != one.before.location for one in trajectory.transitions)
        is_it = set(clause.words) <= {*stems(control.label), *(stems(last.label) if last else ())}
        return is_it and (_opens_the_named_record(last, trajectory) if last and has_left else points_here)
    rows = (Rows(control, screen, one, set(stems(trajectory.command))) for one in naming)
    is_singled_out = any(row.named and not (row.better() or row.rivals()) for row in rows)
    words = {word for one in naming for word in one.words}
    around = [control.label, *controls.row_of(control), control.section, *controls.headings(screen)]
    codes = {word for word in words if word.isdigit()}
    has_its_number = bool(codes) and codes <= set(stems(control.context))
    is_by_its_name = not control.row_header or bool(shared(words, control.row_header))
    is_all_said = shared(words, " · ".join(around)) == words  # a row may be found by its owner, or by its state
    is_meant = is_all_said or (is_by_its_name and _is_mostly_shown(words, around, clause))
    return is_singled_out and (has_its_number or is_meant)


def _opens_the_named_record(link: Transition, trajectory: Trajectory) -> bool:
    is_in_a_list = bool(link.target and link.target.cell)
    return link.is_link and is_in_a_list and has_all(content(link.label), trajectory.command)


def _by_its_label(account: Account) -> Iterator[Action]:
    """The one button whose every word the clause says, such as Show filters. Other pages are the search's."""
    clause, screen = account.clause, account.trajectory.screen
    fitting = [e for e in screen.elements if _may_be_tried(e, screen) and _is_spoken_of(e, account)]
    pressed = (one for one in account.transitions if one.presses and one.target)
    if not all(one.target and is_move(one.target, one.before) for one in pressed):  # that may have been all it takes
        fitting = [button for button in fitting if spelled(button.label)[0] == clause.verb]
    if len(fitting) == 1:
        rest = set(clause.words) - set(stems(fitting[0].label))
        if _is_mostly_shown(rest, [*_about_the_page(account.trajectory), *controls.row_of(fitting[0])], clause):
            yield Tap(target=fitting[0])


def _may_be_tried(button: Element, screen: Screen) -> bool:
    is_plain = controls.is_usable(button) and controls.is_button(button) and not (button.submits or button.cell)
    leads_back_here = button.url.startswith("http") and "#" not in button.url and not destination(button, screen)
    is_open = bool(button.state & {"expanded", "selected"})
    return is_plain and not (leads_back_here or is_open) and 0 < len(stems(button.label)) <= _LONGEST_LABEL


def _is_spoken_of(button: Element, account: Account) -> bool:
    clause, screen = account.clause, account.trajectory.screen
    words = spelled(button.label)
    own = set(content(" ".join(word for word in words if grammar.MANNERS.get(word) != "look" or word != words[0])))
    if not own or shared(own, clause.text) != own or (is_move(button, screen) and destination(button, screen)):
        return False
    says_its_verb = words[0] == clause.verb and clause.manner == "outcome"
    return says_its_verb or (of_control(button, screen).act in _ONLY_SHOWING and bool(own & account.unexplained))


def _about_the_page(trajectory: Trajectory) -> list[str]:
    """The texts that say which record this is, and those by which the run came to it."""
    held = [e.value for e in trajectory.screen.elements if controls.is_field(e) and not controls.is_search(e)]
    way = [text for one in trajectory.transitions for text in (one.label, *one.row)]
    return [*controls.headings(trajectory.screen), *held, *way]


def _is_mostly_shown(words: set[str], texts: list[str], clause: Clause) -> bool:
    """Every name among the words must be in the texts, and half of the words."""
    missing = words - shared(words, " · ".join(texts))
    names = {word for name in clause.names for word in stems(name)}
    return missing.isdisjoint(names) and 2 * len(missing) <= len(words)


def _identity(step: Transition) -> object:
    return step.label, step.value, tuple(step.row) * step.has_twins, step.before.location
