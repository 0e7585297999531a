"""A question needs an answer, and the answer must be what the screen says of the thing that was asked about."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems, vocabulary
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import rows
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Element, Screen

_ASKING = vocabulary(
    "tell get look find out many much read know whether see check current currently shown right count whose why"
)
_ALIKE = 0.5


def answered(clause: Clause, trajectory: Trajectory, answer: str | None) -> Finding:
    if not answer or not answer.strip():
        return Finding(False, "no answer was given", clause.text)
    words = set(clause.words) - _ASKING
    if set(stems(answer)) <= set(stems(clause.text)) and "or" not in clause.said:
        return Finding(False, f"{quoted(answer)} only repeats the question")
    if clause.said[1:3] in {("how", "many"), ("how", "much")} and not any(map(str.isdigit, answer)):
        return Finding(None, f"{quoted(answer)} is not a number")
    for screen in [trajectory.screen, *(one.before for one in reversed(trajectory.transitions))]:
        for element in screen.elements:
            if _says(element, answer) and _is_about(element, screen, clause, words):
                return Finding(True, _where(element))
    return Finding(None, f"the screen does not tie {quoted(answer)} to what was asked")


def _says(element: Element, answer: str) -> bool:
    """An answer may be a part of a text, or a sentence around it."""
    shown, given = stems(element.value or element.label), stems(answer)
    return holds(shown, given) or (bool(content(element.value or element.label)) and holds(given, shown))


def _where(element: Element) -> str:
    texts = [element.label if element.value else "", element.section, *controls.row_of(element)[:2]]
    beside = ", ".join(filter(None, texts))
    return f"the screen shows {quoted(element.value or element.label)}" + f" by {quoted(beside)}" * bool(beside)


def _is_about(element: Element, screen: Screen, clause: Clause, words: set[str]) -> bool:
    """Every word of the question that the screen has must be with the answer: in its row, its column or its page."""
    at, row = screen.elements.index(element), controls.row_of(element)
    label = [e.label for e in screen.elements[max(at - 1, 0) : at] if not e.tappable and not element.value]
    own = [element.label, element.section, *label]
    page = [screen.title, *(e.label for e in screen.elements if e.native_role == "heading")]
    page += [e.value for e in screen.elements if element.value and e.value and not controls.is_search(e)]
    column = [e for e in screen.elements if (e.section, e.box.x0) == (element.section, element.box.x0)]
    is_listed = bool(row) and len(column) > 1
    is_a_cell = is_listed and not element.value and not shared(words, " ".join(label))
    near, said = [*own, *row, *([] if is_a_cell else page)], set(stems(clause.text))

    def has(text: str, name: str) -> bool:
        return holds(stems(text), stems(name)) and not (text in row and rows.is_near_miss(name, text, said))

    if not all(any(has(text, name) for text in near) for name in clause.names):
        return False
    if shared(words, " · ".join(e.label for e in screen.elements)) - shared(words, " · ".join([*near, *page])):
        return False
    of_the_row = shared(words, row[0]) if is_listed else set()
    asked = words - {word for name in clause.names for word in stems(name)} - of_the_row
    return not asked or bool(shared(asked, " · ".join(own))) or similarity(" ".join(sorted(asked)), own) > _ALIKE
