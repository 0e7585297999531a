"""The rounds of exploring and training, and the judging before and after them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from anyscreen.agent.fleet.scheduler import Fleet
from anyscreen.agent.learning.practice.rollouts import explore, judge
from anyscreen.agent.learning.practice.score import PracticeScore, objection
from anyscreen.agent.learning.practice.tasks import PracticeTask
from anyscreen.agent.learning.synthetic.dataset import make_rehearsal
from anyscreen.devices.folders import cache_folder, home_folder
from anyscreen.episodes.files import write_whole
from anyscreen.policy.pointer.training.train import share_right
from anyscreen.policy.pointer.training.tuning import tune_pointer


@dataclass(frozen=True)
class PracticeReport:
    before: PracticeScore
    after: PracticeScore
    objection: str | None
    """Why the new weights were not adopted."""
    episodes: Path


@dataclass(frozen=True)
class PracticeLoop:
    tasks: Sequence[PracticeTask]
    base: str
    out: Path
    rounds: int
    tries: int
    runs: int
    rehearsal: int
    teacher: str | None
    shown: Sequence[Path]
    """Episodes from a person or another policy, learned from along with the rest."""
    fleet: Fleet
    report: Callable[[str], None]

    def practise(self) -> PracticeReport:
        """Write `out` if the new weights are better. The episodes are kept either way, and used again next time."""
        work, apps = home_folder() / "practice" / self.out.name, cache_folder() / f"rehearsal-{self.rehearsal}"
        (kept := work / "episodes").mkdir(parents=True, exist_ok=True)
        make_rehearsal(apps, apps=self.rehearsal, workers=min(self.fleet.workers, 8), report=self.report)
        before = self._score(self.base, apps)
        policy, tasks = self.base, self.tasks
        for number in range(1, self.rounds + 1):
            first = self.tries * (number + len(list(kept.iterdir())))
            job = partial(explore, policy=policy, teacher=self.teacher, first=first, tries=self.tries, into=kept)
            rollouts = []
            for task, rollout in zip(tasks, self.fleet.map(job, tasks), strict=True):
                self.report(f"round {number}, {task.name}: {rollout.kept} of {rollout.tries} tries pass")
                rollouts.append(rollout)
            if self.shown or any(kept.iterdir()):
                data, rehearsed = [kept, *self.shown], [apps / "train"]
                tune_pointer(
                    data, base=policy, out=work / "weights", seed=number, rehearsed=rehearsed, report=lambda _: None
                )
                policy = str(work / "weights")
            if not (tasks := [task for task, rollout in zip(tasks, rollouts, strict=True) if not rollout.mastered]):
                break
        after = before if policy == self.base else self._score(policy, apps)
        if not (reason := objection(before, after)):
            for file in Path(policy).iterdir():
                write_whole(self.out / file.name, file.read_bytes())
        return PracticeReport(before, after, reason, kept)

    def _score(self, policy: str, apps: Path) -> PracticeScore:
        verdicts = self.fleet.map(partial(judge, policy=policy, runs=self.runs), self.tasks)
        runs = {task.name: passed for task, passed in zip(self.tasks, verdicts, strict=True)}
        score = PracticeScore(runs, share_right(policy, apps / "wordings"))
        self.report(f"{policy} passes {score.success:.1%} of the held-out runs")
        return score
