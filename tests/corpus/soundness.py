"""Prove that a task's judge can both pass and fail, and that its wordings hold what has to be typed."""

from anyscreen.agent.flows.steps.entries import TypeStep

FEWEST_WORDINGS = 3


def faults(task, recording):
    yield from faults_of_wording(task)
    if task.kind == "question" and task.answer is not None:
        yield from _faults_of_a_question(task, recording)
    elif task.kind not in {"question", "impossible"}:
        yield from _faults_of_an_order(task, recording)


def faults_of_wording(task):
    """Those that show without a recording."""
    if len(set(task.say)) < FEWEST_WORDINGS:
        yield f"It has fewer than {FEWEST_WORDINGS} wordings."
    for typed in (step.kind.type for step in task.steps if isinstance(step.kind, TypeStep)):
        for wording in (wording for wording in task.say if typed.casefold() not in wording.casefold()):
            yield f"{typed!r} is typed, and is not in {wording!r}."
    if (task.kind == "question") != (task.answer is not None):
        yield "A question has an `answer`, and no other task has one."
    if task.kind == "impossible" and (task.steps or task.ends):
        yield "What is impossible has no `steps` and no `ends`."


def _faults_of_a_question(task, recording):
    if recording.change:
        yield "Finding the answer changes a record."
    texts = [f"{element.label} {element.value}".casefold() for element in recording.last_screen.elements]
    if not task.computed and not any(task.answer.casefold() in text for text in texts):
        yield f"The last screen does not show {task.answer!r}."
    if not task.is_answered_by(task.answer):
        yield "A rival is a part of the answer."


def _faults_of_an_order(task, recording):
    if task.ends and not task.ends.is_reached(recording.last_screen):
        yield f"`ends` does not hold after the solution, at {recording.last_screen.location}."
    if not recording.change and (not task.ends or task.ends.is_reached(recording.first_screen)):
        yield "Doing nothing would pass: no record changes, and no `ends` tells the last screen from the first."
