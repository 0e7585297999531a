"""A question needs an answer, and the answer must be what the screen says of the thing that was asked about."""

from anyscreen.agent.meaning.words import holds, quoted, stems
from anyscreen.agent.questions.answering import Answer, answers
from anyscreen.agent.questions.question import question_of
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.findings import Finding

_TIED, _TIED_WITH_A_WORD_LEFT = 0.7, 0.9
"""The least chance of an answer that a policy has also come to."""
_EARLIER_SCREENS = 6


def answered(clause: Clause, trajectory: Trajectory, answer: str | None) -> Finding:
    if not answer or not answer.strip():
        return Finding(False, "no answer was given", clause.text)
    question = question_of(clause.text)
    if set(stems(answer)) <= set(stems(clause.text)) and not (question.is_a_choice or question.is_yes_or_no):
        return Finding(False, f"{quoted(answer)} only repeats the question")
    earlier = [(one.before, ()) for one in reversed(trajectory.transitions[-_EARLIER_SCREENS:])]
    for screen, pages in [(trajectory.screen, trajectory.pages), *earlier]:
        best = next(iter(answers(clause.text, screen, pages)), None)
        if best and best.text and best.chance >= (_TIED_WITH_A_WORD_LEFT if best.leaves_a_word else _TIED):
            if best.lacks_rows:
                return Finding(None, "the list has more rows than were read")
            if _agrees(answer, best, is_a_verdict=question.is_yes_or_no):
                return Finding(True, best.derivation.evidence)
            if best.is_sure:
                return Finding(None, f"the answer is {quoted(answer)}, but {best.derivation.evidence}")
    return Finding(None, f"the screen does not tie {quoted(answer)} to what was asked")


def _agrees(given: str, own: Answer, *, is_a_verdict: bool) -> bool:
    """An answer may be a sentence around the value, or the whole value less its unit or its dress."""
    said, shown = stems(given), stems(own.text)
    if is_a_verdict:
        return said[:1] == shown
    figures = {word for word in shown if not word.isalpha()}
    return given == own.text or holds(said, shown) or (holds(shown, said) and (figures <= set(said) or len(shown) > 3))
