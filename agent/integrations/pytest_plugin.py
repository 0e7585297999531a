"""The `anyscreen` fixture. Installing the package registers it with pytest."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pytest

from anyscreen.agent.api import Agent
from anyscreen.agent.flows.generated import Seed, new_seed
from anyscreen.agent.integrations.project import Project
from anyscreen.devices import AnyscreenError, InputError
from anyscreen.episodes.files import write_whole


@dataclass
class _Run:
    """What the tests of one pytest run share, also among pytest-xdist's workers."""

    seed: int
    folder: str = ""
    """Through which the workers share the set-up and the logins. Only this user can read it."""
    projects: dict[Path, Project] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)


_PASSED = pytest.StashKey[bool]()
_AGENTS = pytest.StashKey[list[Agent]]()
_RUN = pytest.StashKey[_Run]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("anyscreen")
    group.addoption("--anyscreen-device", help="Where `anyscreen()` runs when the test names no device.")
    group.addoption("--anyscreen-policy", help="The policy for steps that have no replay.")
    group.addoption("--anyscreen-strict", action="store_true", help="Use no model: fail a step that needs one.")
    group.addoption("--anyscreen-yes", action="store_true", help="Approve paying, sending, deleting and the like.")
    group.addoption("--anyscreen-project", type=Path, help="The project file; the test's nearest anyscreen.yaml.")
    group.addoption("--anyscreen-env", help="Which of the project's environments.")
    group.addoption("--anyscreen-base-url", help="Point the tests at this host.")
    group.addoption("--anyscreen-seed", type=int, help="Make an earlier run's unique and fake values.")
    group.addoption("--anyscreen-shard", metavar="I/N", help="Run only this share of the tests, such as 1/3.")
    group.addoption("--anyscreen-update-baselines", action="store_true", help="Write what `looks_like` compares with.")
    group.addoption(
        "--anyscreen-set", action="append", metavar="NAME=VALUE", help="Set one of the `defaults`, such as headed=true."
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "anyscreen(**options): options for the `anyscreen` fixture, such as `role`.")
    seed = config.getoption("anyscreen_seed")
    shared = getattr(config, "workerinput", {}).get("anyscreen", [new_seed() if seed is None else seed])
    config.stash[_RUN] = _Run(*shared)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    run = node.config.stash[_RUN]
    run.folder = run.folder or tempfile.mkdtemp(prefix="anyscreen-")
    node.workerinput["anyscreen"] = [run.seed, run.folder]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if shard := config.getoption("anyscreen_shard"):
        from anyscreen.agent.flows.choosing import in_shard

        try:
            kept = set(in_shard(sorted(items, key=lambda item: item.nodeid), shard))
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]


@pytest.fixture
def anyscreen(request: pytest.FixtureRequest) -> Iterator[Callable[..., Agent]]:
    """Call it as you would `Project.agent`. The agent keeps replays under the test's name, and is closed after it."""
    node, config = request.node, request.config
    agents: list[Agent] = []
    node.stash[_AGENTS], node.stash[_PASSED] = agents, False

    def open_agent(device: Any = None, **options: Any) -> Agent:
        from anyscreen.agent.flows.loading.project import find_project

        file = config.getoption("anyscreen_project") or find_project([node.path])
        if not (device or file or config.getoption("anyscreen_device") or config.getoption("anyscreen_base_url")):
            raise pytest.UsageError("Name a device: `anyscreen(URL)` in the test, or --anyscreen-device.")
        name = re.sub(r"(\.py)?::", "/", node.nodeid.partition("[")[0])
        case = getattr(node, "callspec", None)
        name += f"-{'-'.join(map(str, case.indices.values()))}" if case else ""  # an id may hold a password
        name += f".{len(agents) + 1}" if agents else ""
        attempt = getattr(node, "execution_count", 1)  # of pytest-rerunfailures
        seed = Seed(config.stash[_RUN].seed, f"{name}, attempt {attempt}")
        defaults: dict[str, Any] = {"replays": name, "seed": seed}
        for marker in reversed(list(node.iter_markers("anyscreen"))):
            defaults |= marker.kwargs
        agents.append(
            agent := _project(config, (file or config.rootpath).absolute()).agent(device, **(defaults | options))
        )
        closing.callback(lambda: agent.close(passed=node.stash[_PASSED], retried=attempt > 1))
        return agent

    with ExitStack() as closing:
        if config.getoption("anyscreen_update_baselines"):
            from anyscreen.agent.flows.conditions.looks import baselines_updated

            closing.enter_context(baselines_updated())
        yield open_agent


def _project(config: pytest.Config, path: Path) -> Project:
    from anyscreen.agent.flows.loading.project import settings_of

    run, option = config.stash[_RUN], config.getoption
    if path not in run.projects:
        defaults: dict[str, Any] = settings_of(option("anyscreen_set") or (), "--anyscreen-set", "headed=true")
        defaults |= {name: value for name in ("policy", "device") if (value := option(f"anyscreen_{name}"))}
        project = run.projects[path] = Project(
            path,
            environment=option("anyscreen_env"),
            base_url=option("anyscreen_base_url"),
            seed=run.seed,
            approve=option("anyscreen_yes"),
            strict=option("anyscreen_strict"),
            **defaults,
        )
        if Path(run.folder).is_absolute() and Path(run.folder).is_dir():  # not so for a worker on another machine
            project.hooks.folder = Path(run.folder, hashlib.sha256(bytes(path)).hexdigest()[:16])
            write_whole(project.hooks.folder / "project", bytes(path))
    return run.projects[path]


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session: pytest.Session) -> None:
    """Run the teardowns. Those of workers are left to the process that started them."""
    config, run = session.config, session.config.stash[_RUN]
    is_worker = hasattr(config, "workerinput")
    with ExitStack() as stack:
        if run.folder and not is_worker:
            stack.callback(shutil.rmtree, run.folder, ignore_errors=True)
            for file in Path(run.folder).glob("*/project"):
                _project(config, Path(os.fsdecode(file.read_bytes())))
        for project in (project for project in run.projects.values() if not (is_worker and project.hooks.folder)):
            try:
                project.close()
            except AnyscreenError as error:
                run.failures.append(str(error))
                session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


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
            if any(agent.variables.made for agent in item.stash[_AGENTS]):
                lines.append(f"Unique and fake values are from --anyscreen-seed {item.config.stash[_RUN].seed}.")
        if lines:
            report.sections.append(("anyscreen", "\n".join(lines)))
    return report


def pytest_terminal_summary(terminalreporter: Any) -> None:
    """A repair is shown even though its test passed."""
    for report in terminalreporter.stats.get("passed", []):
        for _, text in report.get_sections("anyscreen"):
            terminalreporter.write_line(f"{report.nodeid}: {text}", yellow=True)
    for failure in terminalreporter.config.stash[_RUN].failures:
        terminalreporter.write_line(failure, red=True)
