"""From the options of `anyscreen test` and the project file to a run and its exit code."""

import contextlib
import sys
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

from anyscreen.agent.cli import output
from anyscreen.agent.cli.testing import results
from anyscreen.agent.cli.testing.pausing import has_display, pause
from anyscreen.agent.fleet.scheduler import Fleet
from anyscreen.agent.flows import choosing
from anyscreen.agent.flows.cases import Case, cases_of, load_plans, plain_addresses
from anyscreen.agent.flows.conditions.looks import baselines_updated
from anyscreen.agent.flows.generated import Seed, new_seed
from anyscreen.agent.flows.junit import write_junit, write_unfinished
from anyscreen.agent.flows.loading.load import LoadedFlow
from anyscreen.agent.flows.loading.project import LoadedProject, find_project, load_project, settings_of, typed_defaults
from anyscreen.agent.flows.project_schema import Defaults
from anyscreen.agent.flows.suite import Suite
from anyscreen.agent.flows.suite_run import SuiteRun
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import AnyscreenError, InputError
from anyscreen.policy import Budget


@dataclass(frozen=True)
class Invocation:
    """The options, under the names that `run_flows` gives them."""

    overrides: dict[str, Any]
    """Those that were typed, and that the project's `defaults` have too."""
    flows: list[Path] | None
    device: list[str] | None
    budget: str | None
    yes: bool
    strict: bool
    rerecord: bool
    check: bool
    var: list[str] | None
    secret: list[str] | None
    root: Path | None
    ray: str | None
    junit: Path | None
    report: Path | None
    json: bool
    project: Path | None
    env: str | None
    base_url: str | None
    seed: int | None
    tag: list[str] | None
    exclude_tag: list[str] | None
    words: str | None
    last_failed: bool
    shard: str | None
    only_list: bool
    stop: bool
    max_failures: int | None
    allow_flaky: bool
    pause: bool
    update_baselines: bool
    browser_option: list[str] | None

    @classmethod
    def of(cls, options: Mapping[str, Any], typed: Collection[str]) -> Self:
        own = {field.name: options[field.name] for field in fields(cls)[1:]}
        return cls({name: options[name] for name in typed if name in Defaults.model_fields and name not in own}, **own)

    def run(self) -> int:
        try:
            if self.junit and not (self.check or self.only_list):
                write_unfinished(self.flows or [Path("flows")], self.junit)
            project = self.load_project()
            return self.run_plans(project, self.load_plans(project))
        except AnyscreenError as error:
            if self.json:
                output.print_json(output.error_summary(str(error)))
            raise
        finally:
            if "anyscreen.devices.web.host" in sys.modules:
                sys.modules["anyscreen.devices.web.host"].close_shared_browser()

    def project_file(self) -> Path | None:
        return self.project or find_project(self.flows or [Path()])

    def load_project(self) -> LoadedProject:
        Secrets.from_environment(self.secret or [])
        if not (file := self.project_file()) and not self.flows:
            raise InputError("There is no anyscreen.yaml here. Name a flow or a folder, or run `anyscreen init`.")
        return load_project(
            file,
            environment=self.env,
            base_url=self.base_url,
            variables=settings_of(self.var or (), "--var", "city=Oslo"),
            secrets=self.secret or [],
            root=self.root,
            seed=Seed(new_seed() if self.seed is None else self.seed, self.shard or ""),
        )

    def paths(self, project: LoadedProject) -> list[Path]:
        """The project file, or its folder, stands for its flows."""
        own = {project.path.resolve(), project.path.parent.resolve()} if project.path else set()
        given = [path for path in self.flows or () if path.resolve() not in own]
        if self.flows and given == self.flows:
            return given
        for path in (path for path in project.flows if not path.exists()):
            raise InputError(f"There is no {path}. Say where the flows are with `flows:` in {project.path}.")
        return [*project.flows, *given]

    def load_plans(self, project: LoadedProject) -> list[LoadedFlow]:
        paths, variables = self.paths(project), project.variables
        return load_plans(paths, root=project.root, variables=variables, secrets=set(), to_run=False, project=project)

    def run_plans(self, project: LoadedProject, plans: Sequence[LoadedFlow], only: Collection[Path] = ()) -> int:
        """With `only`, of the chosen cases just those run that are made from one of these files."""
        typed = settings_of(self.browser_option or (), "--browser-option", "video=true") | self.overrides
        defaults = project.defaults.overridden_by(typed_defaults(typed))
        if self.check:
            results.show_checked(plans, project, self.json)
            return 0
        cases = [case for case in self._chosen(plans) if not only or case.plan.sources.intersection(only)]
        if self.only_list:
            results.show_listed(cases, self.json)
            return 0
        fleet = Fleet() if self.pause else Fleet(defaults.workers, self.ray)
        address = next(iter(plain_addresses(self.device or [])), "")
        limit = 1 if self.stop else self.max_failures
        run = SuiteRun(
            self._suite(project, defaults, fleet), project, cases, fleet, address, limit, results.show_result
        )
        if (seed := results.seed_of(run)) is not None:
            output.say(f"Unique and fake values are from --seed {seed}.", "dim")
        try:
            with (
                contextlib.redirect_stdout(sys.stderr if self.json else sys.stdout),  # Ray prints when a worker dies
                baselines_updated() if self.update_baselines else contextlib.nullcontext(),
            ):
                run.run()
        finally:
            if self.junit and run.has_begun:
                write_junit([*run.failed_hooks, *run.results], self.junit, seed)
        choosing.remember(run.passed)
        results.show_totals(run, self.report, self.json)
        codes = (result.exit_code for result in (*run.hooks, *run.ended))
        return output.INTERRUPTED if run.interrupted else max(codes, default=0)

    def _chosen(self, plans: Sequence[LoadedFlow]) -> list[Case]:
        cases = choosing.chosen(cases_of(plans, self.device or []), self.tag or (), self.exclude_tag or (), self.words)
        cases = cases if self.shard is None else choosing.in_shard(cases, self.shard)
        return choosing.not_passed_before(cases) if self.last_failed else cases

    def _suite(self, project: LoadedProject, defaults: Defaults, fleet: Fleet) -> Suite:
        here = fleet == Fleet()  # another process has no terminal to ask or to print on
        return Suite.of(
            project,
            defaults.model_copy(update={"headed": True}) if self.pause and has_display() else defaults,
            approver=_approve if self.yes else output.ask_approval if here and sys.stdin.isatty() else None,
            strict=self.strict,
            rerecord=self.rerecord,
            on_step=results.show_step if here else None,
            budget=Budget() if self.budget is None else Budget.parse(self.budget),
            allow_flaky=self.allow_flaky,
            pause=pause if self.pause else None,
        )


def _approve(_: str) -> bool:
    return True
