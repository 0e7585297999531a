"""The `anyscreen` fixture. Installing the package registers it with pytest."""

import re
from collections.abc import Callable, Generator, Iterator
from typing import Any

import pytest

from anyscreen.agent.api import Agent

_PASSED = pytest.StashKey[bool]()
_AGENTS = pytest.StashKey[list[Agent]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("anyscreen")
    group.addoption("--anyscreen-device", help="Where `anyscreen()` runs when the test names no device.")
    group.addoption("--anyscreen-policy", default="pointer", help="The policy for steps that have no replay.")
    group.addoption("--anyscreen-strict", action="store_true", help="Use no model: fail a step that needs one.")
    group.addoption("--anyscreen-yes", action="store_true", help="Approve paying, sending, deleting and the like.")


@pytest.fixture
def anyscreen(request: pytest.FixtureRequest) -> Iterator[Callable[..., Agent]]:
    """Call it as you would `Agent`. The agent keeps replays under the test's name, and is closed after the test."""
    agents: list[Agent] = request.node.stash.setdefault(_AGENTS, [])
    option = request.config.getoption

    def open_agent(device: Any = None, **options: Any) -> Agent:
        if not (device := device or option("anyscreen_device")):
            raise pytest.UsageError("Name a device: `anyscreen(URL)` in the test, or --anyscreen-device.")
        name = re.sub(r"(\.py)?::", "/", request.node.nodeid.partition("[")[0])
        case = getattr(request.node, "callspec", None)
        name += f"-{'-'.join(map(str, case.indices.values()))}" if case else ""  # an id may hold a password
        defaults = {
            "policy": option("anyscreen_policy"),
            "approve": option("anyscreen_yes"),
            "strict": option("anyscreen_strict"),
            "replays": name + (f".{len(agents) + 1}" if agents else ""),
        }
        agents.append(Agent(device, **(defaults | options)))
        return agents[-1]

    yield open_agent
    for agent in agents:
        agent.close(passed=request.node.stash.get(_PASSED, False))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    episodes = [agent.episode for agent in item.stash.get(_AGENTS, []) if agent.episode]
    if report.when == "call" and episodes:
        item.stash[_PASSED] = report.passed
        lines = [f"repaired: {r.goal}: {r.detail}" for episode in episodes for r in episode.header.repairs]
        if report.failed:
            from anyscreen.episodes.report import write_report

            lines.append(f"report: {write_report(episodes)}")
        if lines:
            report.sections.append(("anyscreen", "\n".join(lines)))
    return report


def pytest_terminal_summary(terminalreporter: Any) -> None:
    """A repair is shown even though its test passed."""
    for report in terminalreporter.stats.get("passed", []):
        for _, text in report.get_sections("anyscreen"):
            terminalreporter.write_line(f"{report.nodeid}: {text}", yellow=True)
