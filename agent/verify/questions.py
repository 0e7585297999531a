"""A question needs an answer, and the answer must be what the screen says of the thing that was asked about."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems, vocabulary
from anyscreen.agent.verify import rows
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.requirements import Clause
from anyscreen.devices.screen import Element, Screen

_ASKING = vocabulary(
    "tell get look find out many much read know whether see check current currently shown right count whose why"
)
_ALIKE = 0.5


def answered(clause: Clause, record: Record, answer: str | None) -> Finding:
    if not answer or not answer.strip():
        return Finding(False, "no answer was given", clause.text)
    words = set(clause.words) - _ASKING
    if set(stems(answer)) <= set(stems(clause.text)) and "or" not in clause.said:
        return Finding(False, f"{quoted(answer)} only repeats the question")
    if clause.said[1:3] in {("how", "many"), ("how", "much")} and not any(map(str.isdigit, answer)):
        return Finding(None, f"{quoted(answer)} is not a number")
    for screen in [record.screen, *(deed.before for deed in reversed(record.deeds))]:
        for element in screen.elements:
            if _says(element, answer) and _is_about(element, screen, clause, words):
                beside = ", ".join(
                    filter(
                        None, [element.label if element.value else "", element.section, *controls.row_of(element)[:2]]
                    )
                )
                return Finding(
                    True,
                    f"the screen shows {quoted(element.value or element.label)}"
                    + f" by {quoted(beside)}" * bool(beside),
                )
    return Finding(None, f"the screen does not tie {quoted(answer)} to what was asked")


def _says(element: Element, answer: str) -> bool:
    """An answer may be a part of a text, or a sentence around it."""
    shown, given = stems(element.value or element.label), stems(answer)
    return holds(shown, given) or (bool(content(element.value or element.label)) and holds(given, shown))


def _is_about(element: Element, screen: Screen, clause: Clause, words: set[str]) -> bool:
    """Every word of the question that the screen has must be with the answer: in its row, its column or its page."""
    at = screen.elements.index(element)
    label = [e.label for e in screen.elements[max(at - 1, 0) : at] if not e.tappable and not element.value]
    own = [element.label, element.section, *label]
    page = [screen.title, *(e.label for e in screen.elements if e.native_role == "heading")]
    page += [e.value for e in screen.elements if element.value and e.value and not controls.is_search(e)]
    row = controls.row_of(element)
    is_listed = sum(e.section == element.section and e.box.x0 == element.box.x0 for e in screen.elements) > 1 and bool(
        row
    )
    near = [*own, *row, *([] if is_listed and not element.value and not shared(words, " ".join(label)) else page)]
    said = set(stems(clause.text))
    for name in clause.names:
        if not any(
            holds(stems(text), stems(name)) and not (text in row and rows.is_near_miss(name, text, said))
            for text in near
        ):
            return False
    on_screen = shared(words, " · ".join(e.label for e in screen.elements))
    if on_screen - shared(words, " · ".join([*near, *page])):
        return False
    asked = (
        words
        - {word for name in clause.names for word in stems(name)}
        - shared(words, " · ".join(row[:1] if is_listed else []))
    )
    return not asked or bool(shared(asked, " · ".join(own))) or similarity(" ".join(sorted(asked)), own) > _ALIKE
