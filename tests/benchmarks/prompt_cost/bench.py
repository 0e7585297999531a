"""Run a goal in each way, and add up what the scripted model was sent."""

import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from anyscreen.agent import Agent
from anyscreen.episodes import Episode
from anyscreen.policy.lazy import LazyPolicy
from tests.benchmarks.prompt_cost.knowing import Knowing
from tests.corpus.changes import Change
from tests.corpus.recordings import recording
from tests.support.paths import CHECKOUT

TOKENIZER = Tokenizer.from_file(hf_hub_download("HuggingFaceTB/SmolVLM-256M-Instruct", "tokenizer.json"))
PICTURE = 1280 * 720 // 28**2  # tokens, by Qwen2.5-VL's rule
ALONE, FIRST, REWORDED, REPEATED = "alone", "as a fallback", "then in other words", "then in the first words again"


def tokens(*texts):
    return sum(len(TOKENIZER.encode(text).ids) for text in texts)


class Run(NamedTuple):
    episode: Episode
    model: Knowing
    is_solved: bool

    @property
    def cost(self):
        texts = [message.text for messages, _ in self.model.prompts for message in messages]
        return _cost(len(self.model.prompts), tokens(*texts))


def _cost(calls, text):
    return Counter(calls=calls, text=text, with_pictures=text + PICTURE * calls)


class Bench:
    def __init__(self, scratch, logs, rival):
        self._scratch, self._logs, self._rival, self._pointer = scratch, logs, rival, LazyPolicy("pointer")
        self._runs, self._pages = defaultdict(list), Counter()

    def alone(self, visit, task):
        seen = set()

        def compare(screen, messages):
            is_new = screen.location not in seen
            seen.add(screen.location)
            if is_new and (told := self._rival(visit.device.login_state(), screen.location, task.say[0])):
                (systems, theirs), (system, ours) = told, (message.text for message in messages)
                self._pages.update(pages=1, ours=tokens(system, ours), our_page=tokens(ours), their_page=tokens(theirs))
                self._pages.update(theirs=tokens(systems[0], theirs), their_flash_mode=tokens(systems[1], theirs))

        self._run(ALONE, visit, task, task.say[0], on_prompt=compare)

    def as_a_fallback(self, visit, task):
        """These runs share one home, in which the model's runs alone have left nothing."""
        for way, command in [(FIRST, task.say[0]), (REWORDED, task.say[1]), (REPEATED, task.say[0])]:
            self._run(way, visit, task, command)

    def report(self, revision):
        """Costs are compared on the goals that both sides solved, since a run that stops early is cheap."""
        alone = self._runs[ALONE]
        solved = [run for run in alone if run.is_solved]
        missing = sum(run.model.missing for run in alone)
        print(f"{sum(run.model.aimed for run in alone)} actions, of which the prompt lacked the target of {missing}")
        _compare(
            f"{len(solved)} goals, against {revision}", [run.cost for run in solved], self._earlier(revision, solved)
        )
        pages = self._pages.pop("pages")
        print(f"a prompt's text, on {pages} pages:", {name: total // pages for name, total in self._pages.items()})
        for way, runs in self._runs.items():
            endings = Counter(f"{run.episode.status} and {'solved' if run.is_solved else 'unsolved'}" for run in runs)
            print(f"{way}: {dict(endings)}; {sum(run.cost['calls'] for run in runs)} calls in all")
            if way != ALONE:
                both = [
                    (run.cost, own.cost) for run, own in zip(runs, alone, strict=True) if run.is_solved & own.is_solved
                ]
                _compare(f"  {len(solved) - len(both)} goals lost; the other {len(both)}", *zip(*both, strict=True))

    def _run(self, way, visit, task, command, on_prompt=None):
        os.environ["ANYSCREEN_HOME"] = str(self._scratch / ("alone" if way == ALONE else "fallback"))
        solved = recording(visit, task)
        visit.begin(task)
        model = Knowing(solved.episode, _judge(visit, task, solved), on_prompt)
        policies = {"policy": model} if way == ALONE else {"policy": self._pointer, "fallback": model}
        agent = Agent(visit.device, **policies, approve=True, log_dir=self._logs)
        episode = agent.run(command, max_steps=20, replays=None if way == ALONE else visit.app.name)
        self._runs[way].append(run := Run(episode, model, model.is_solved()))
        why = f"{episode.reason} ({episode.path.name})" * (not (episode.status == "done" and run.is_solved))
        told = visit.app.name, way, episode.status, run.is_solved, len(model.prompts), command, why
        print(*told, sep=" | ", flush=True)

    def _earlier(self, revision, runs):
        """What each solution costs at one action a call. Today's verifier sends back and asks a judge as often."""
        (old := self._scratch / "old").mkdir()
        archive = subprocess.run(["git", "archive", revision], cwd=CHECKOUT, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", old], input=archive.stdout, check=True)
        asked = "\n".join(json.dumps([str(run.model.solution.path), run.episode.header.goal]) for run in runs)
        command = [sys.executable, Path(__file__).with_name("earlier_prompts.py")]
        env = os.environ | {"PYTHONPATH": str(old / "tests/typeroot")}
        told = subprocess.run(command, env=env, input=asked, text=True, stdout=subprocess.PIPE, check=True).stdout
        costs, missing = [], 0
        for run, (prompts, lacking) in zip(runs, map(json.loads, told.splitlines()), strict=True):
            prompts += prompts[-1:] * sum(step.action.kind == "done" for step in run.episode.steps[:-1])
            judges = (messages[0].text for messages, is_judges in run.model.prompts if is_judges)
            prompts += ["".join(text.rpartition("An agent was given")[1:]) for text in judges]  # without the page
            costs.append(_cost(len(prompts), tokens(*prompts)))
            missing += lacking
        print(f"at {revision}, the prompt lacked the target of {missing}")
        return costs


def _compare(title, costs, others):
    now, then = (sum(side, Counter()) for side in (costs, others))
    print(f"{title}:", "; ".join(f"{key} {now[key]:,} of {then[key]:,} = {now[key] / then[key]:.0%}" for key in then))


def _judge(visit, task, solved):
    before = visit.app.records()

    def is_solved():
        is_changed = Change.between(before, visit.app.records()) == solved.change
        return is_changed and (not task.ends or task.ends.is_reached(visit.device.capture()))

    return is_solved
