"""Answer a question in code, in the place of a small policy: from the screen, its further pages or a row's own page."""

from anyscreen.agent.loop.row_search import RowSearch, may_hide_rows
from anyscreen.agent.loop.state import Job
from anyscreen.agent.loop.wayfinding import prospects_of
from anyscreen.agent.maps.moves import is_move
from anyscreen.agent.questions.answering import Answer, answers, sure_answer
from anyscreen.agent.questions.leads import is_about_a_cut_list, links_of_named_row
from anyscreen.agent.questions.paging import may_scroll_on
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses.asked import question_in
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.prohibitions import forbidding, intended
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Done, Tap
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import LOOP

_OPENS_THE_ROW = "The question is about this row."
_MOST_ROWS_OPENED = 2
_WORTH_READING_ON = 0.3  # an answer's chance on the rows so far


def open_question(job: Job) -> str | None:
    """The question, once it is all that is left to do. A large model answers for itself."""
    question, executor = question_in(clauses_of(job.executor.goal)), job.executor
    has_had_its_turn = any(step.decision.large_model or step.refused for step in executor.steps)
    if not question or job.schema or has_had_its_turn or not prospects_of(job.policy):
        return None
    return question if all(finding.met for finding in verify(job.trajectory())[:-1]) else None


def needs_more_rows(question: str, job: Job) -> bool:
    """Whether the answer may lie, or be changed, in rows that the capture lacks and no search has read."""
    job.executor.await_late_answer()
    screen = job.executor.screen
    if screen.location in job.pages or not may_hide_rows(screen):
        return False
    best = next(iter(answers(question, screen)), None)
    if best and best.chance >= _WORTH_READING_ON and (best.lacks_rows or _may_change(best, screen)):
        return True
    if best and best.is_sure:
        return False
    return is_about_a_cut_list(question, screen) and not _link_to_open(question, screen, job)


def read_rows(job: Job) -> None:
    """Go through the lists' pages and back, unless one of them settles it."""
    question, start, pages = open_question(job) or "", job.executor.screen, [job.executor.screen]
    may_be_one_row = not any(answer.derivation.needs_every_row for answer in answers(question, start)[:1])

    def settles_it(screen: Screen) -> bool:
        if screen is not pages[-1]:
            pages.append(screen)
        best = sure_answer(question, screen) if may_be_one_row else None
        return bool(best and not best.derivation.needs_every_row)

    def has_its_row(screen: Screen) -> bool:
        return _link_to_open(question, screen, job) is not None

    def decide(decision: Decision) -> Decision | None:
        trajectory = job.trajectory()
        if forbidding(intended(decision.action, trajectory), trajectory):
            return None
        return decision.model_copy(update={"reason": "The list goes on, and the answer may depend on the rest."})

    search = RowSearch(job.executor, question, settles_it, decide)
    is_settled = search.run() or sure_answer(question, job.executor.screen, pages)
    if not (is_settled or has_its_row(start)) and any(map(has_its_row, pages)):
        RowSearch(job.executor, question, has_its_row, decide).run()
    job.pages[job.executor.screen.location] = tuple(pages)


def own_decision(question: str, job: Job) -> Decision | None:
    """The answer if it is sure, or else a tap on the row that the question names."""
    screen = job.executor.screen
    if best := sure_answer(question, screen, job.trajectory().pages):
        cited = {id(element) for element in best.derivation.entry.elements}
        return Decision(
            action=Done(answer=best.text),
            by=LOOP,
            reason=Finding(True, best.derivation.evidence).sentence,
            confidence=round(best.chance, 3),
            candidates=tuple(at for at, element in enumerate(screen.elements) if id(element) in cited),
        )
    if link := _link_to_open(question, screen, job):
        return Decision(action=Tap(target=link), by=LOOP, reason=_OPENS_THE_ROW)
    return None


def _may_change(answer: Answer, screen: Screen) -> bool:
    sheet = answer.derivation.sheet
    return bool(sheet and answer.derivation.needs_every_row and may_scroll_on(sheet, screen))


def _link_to_open(question: str, screen: Screen, job: Job) -> Element | None:
    opened = [step for step in job.executor.steps if step.decision.reason == _OPENS_THE_ROW]
    if len(opened) >= _MOST_ROWS_OPENED or any(
        job.executor.screen_before(s).location == screen.location for s in opened
    ):
        return None
    links = (link for link in links_of_named_row(question, screen) if is_move(link, screen))
    return next((link for link in links if not objection(Tap(target=link), job.trajectory())), None)
