"""MiniWoB++ tasks from the `miniwob` package, run through our own driver and judged by their own reward."""

import difflib
import importlib.util
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from anyscreen.agent.api import Agent
from anyscreen.devices import Done, Home, InputError, Wait, WebOptions
from anyscreen.devices.web.device import WebDevice
from anyscreen.episodes import Decision, Episode
from anyscreen.episodes.files import write_whole
from anyscreen.episodes.reader import HEADER_FILE
from anyscreen.episodes.schema import Check
from anyscreen.policy import Policy, Situation

VIEWPORT = (160, 210)

# The instruction becomes the command, so it is hidden with the score board. The ten-second limit is lifted.
_START = """seed => {
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = `#query { visibility: hidden } html { overflow: hidden }
        #reward-display, #click-canvas, #sync-task-cover { display: none !important }`;
    core.EPISODE_MAX_TIME = 3600000;
    core.countdownTimer = () => {};
    Math.seedrandom(seed);
    core.startEpisodeReal();
    const said = core.getUtterance();
    return said.utterance ?? said;
}"""


def task_names() -> list[str]:
    return sorted(page.stem for page in _pages().glob("*.html"))


def known_task(name: str) -> str:
    if name not in (names := task_names()):
        close = ", ".join(difflib.get_close_matches(name, names, cutoff=0))
        raise InputError(f"MiniWoB++ has no task {name!r}. Try {close}.")
    return name


class MiniWobTask:
    """One task, open in a browser of its own. Each `run` draws a new problem from a seed."""

    def __init__(self, name: str, device: WebDevice) -> None:
        self.name, self.device = name, device

    def start(self, seed: int) -> str:
        """Set up the problem for a seed, and return its instruction."""
        self.device.execute(Home())
        instruction: str = self.device.evaluate(_START, seed)
        self.device.execute(Wait(seconds=0))
        return instruction

    def run(self, policy: Policy, seed: int, *, max_steps: int = 12, log_dir: Path | None = None) -> Episode:
        """Let a policy try one problem. The episode's one check passes if the reward was the full 1."""
        instruction = self.start(seed)
        agent = Agent(self.device, _UntilRewarded(policy, self.device), approve=True, log_dir=log_dir)
        episode = agent.run(instruction, max_steps=max_steps)
        reward = self.device.evaluate("WOB_RAW_REWARD_GLOBAL")
        check = Check(description="reward", passed=reward == 1, detail=str(reward), after_steps=len(episode.steps))
        header = episode.header.model_copy(update={"checks": (check,), "app": f"miniwob/{self.name}"})
        write_whole(episode.path / HEADER_FILE, header.model_dump_json(indent=2).encode())
        return Episode(episode.path, header, episode.steps)


@contextmanager
def open_task(name: str) -> Iterator[MiniWobTask]:
    with WebDevice(str(_pages() / f"{known_task(name)}.html"), WebOptions(viewport=VIEWPORT)) as device:
        yield MiniWobTask(name, device)


@dataclass(frozen=True)
class _UntilRewarded:
    """Ends the run when the task does, as the benchmark's own environment would."""

    policy: Policy
    device: WebDevice

    @property
    def name(self) -> str:
        return self.policy.name

    def decide(self, situation: Situation) -> Decision:
        if self.device.evaluate("WOB_DONE_GLOBAL"):
            return Decision(action=Done(), by="script", reason="The task ended.")
        return self.policy.decide(situation)


def _pages() -> Path:
    package = importlib.util.find_spec("miniwob")  # found, not imported: importing it loads Selenium and Gymnasium
    if not package or not package.origin:
        raise InputError("MiniWoB++ is not installed. Run `pip install 'anyscreen[miniwob]'`.")
    return Path(package.origin).parent / "html" / "miniwob"
