"""The corpus's own code, on a sample application. The real ones are not installed here."""

import random

import pytest

from anyscreen.devices import Done, GiveUp, Tap, Type
from anyscreen.episodes import Episode
from anyscreen.policy.pointer.training.lessons import read_lessons
from tests.agent.verify.test_free_wording import page
from tests.agent.verify.test_look_alikes import field, played
from tests.corpus import straying
from tests.corpus.attempts import attempt
from tests.corpus.catalogue import applications
from tests.corpus.lessons import write_app_lessons
from tests.corpus.recordings import recording
from tests.corpus.sample.app import SeedList
from tests.corpus.soundness import faults, faults_of_wording
from tests.corpus.tasks import KINDS, Route, task_file
from tests.corpus.totals import totals_table
from tests.corpus.trials import solutions
from tests.corpus.visit import visiting
from tests.support.scripted import Queued


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    with visiting(SeedList(tmp_path_factory.mktemp("seeds"))) as visit:
        yield visit


@pytest.fixture(scope="module")
def tasks(visit):
    return {task.kind: task for task in task_file(visit.app).tasks}


def adding(name):
    return Queued(
        lambda screen: Tap(target=screen.find("New seed")),
        lambda screen: Type(target=screen.find("Name"), text=name),
        lambda screen: Tap(target=screen.find("Save")),
        Done(),
    )


@pytest.mark.parametrize("app", applications("training", "tuning"), ids=lambda app: app.name)
def test_the_tasks_of_each_application_are_well_formed(app):
    written = task_file(app).tasks
    assert {task.kind for task in written} == set(KINDS)
    assert [fault for task in written for fault in faults_of_wording(task)] == []


def test_a_recording_has_the_change_and_shows_up_a_task_that_cannot_be_judged(visit, tasks):
    goal, question = tasks["goal"], tasks["question"]
    assert str(recording(visit, goal).change) == "+ seed | thyme | 0"
    assert [fault for task in tasks.values() for fault in faults(task, recording(visit, task))] == []
    idle, wrong = goal.model_copy(update={"steps": ()}), question.model_copy(update={"answer": "77"})
    assert "Doing nothing would pass" in next(faults(idle, recording(visit, idle)))
    assert "does not show '77'" in next(faults(wrong, recording(visit, wrong)))


@pytest.mark.parametrize("left_with", [[], [{"type": "a draft", "into": "Name"}]], ids=["a page", "a draft"])
def test_a_task_finds_no_trace_of_the_one_before(visit, tasks, tmp_path, left_with):
    earlier = Route(start="/", steps=[*tasks["goal"].steps, {"tap": "New seed"}, *left_with])
    visit.begin(earlier)
    visit.play(earlier.steps, tmp_path)
    visit.begin(Route(start="/"))
    assert visit.app.records() == [("seed", "Basil", 14), ("seed", "Dill", 9)]
    assert visit.device.capture().title == "3,0,,2"  # the history has a blank page and this one


def test_attempts_are_judged_by_the_records(visit, tasks, tmp_path):
    def judged(kind, policy):
        return attempt(visit, tasks[kind], tasks[kind].say[0], policy, tmp_path)

    results = [
        judged("goal", adding("Thyme")),
        judged("goal", Queued(Done())),
        judged("question", Queued(Done(answer="9"))),
        judged("question", Queued(Done(answer="14"))),
        judged("impossible", Queued(GiveUp(reason="There is no such control."))),
    ]
    assert [result.right for result in results] == [True, False, True, False, True], results
    assert "right: goal 1/2 (50%) 1/2 (50%)" in " ".join(totals_table({"sample": results}).split())


def test_a_solution_that_strays_has_this_commands_text_in_another_form(visit, tasks):
    recording(visit, tasks["goal"])
    (way,) = [one.way for one in solutions(visit.app) if one.task == tasks["goal"]]
    sowing = played(page("Sowing", field("Crop", 1)), "Crop=Rye")
    strayed = straying.another_form("sow Rye", sowing, way, random.Random(0))
    assert [(one.label, one.value) for one in strayed] == [("New seed", ""), ("Name", "Rye"), ("Save", "")]
    assert "Thyme" not in {element.label for element in strayed[-1].after.elements}
    assert straying.reached_from(sowing[0].before, way) == ()


def test_recordings_become_lessons(visit, tasks, tmp_path):
    for task in tasks.values():
        recording(visit, task)
    write_app_lessons(visit.app, tmp_path, varied=False)
    lessons = list(read_lessons(Episode.load(tmp_path / "sample")))
    taught = {
        kind: [lesson.action.kind for lesson in lessons if lesson.situation.goal == task.say[0]]
        for kind, task in tasks.items()
    }
    assert taught == {"goal": ["tap", "type", "tap", "done"], "question": ["done"], "impossible": ["give_up"]}
