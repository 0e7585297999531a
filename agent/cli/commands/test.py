"""`anyscreen test`."""

import contextlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.agent.loop.command import DEFAULT_MAX_STEPS
from anyscreen.agent.safety.allow_list import AllowList
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import AnyscreenError, InputError

if TYPE_CHECKING:
    from anyscreen.agent.flows.loading.load import LoadedFlow
    from anyscreen.agent.flows.suite import CaseResult

_WORST_FIRST = ["error", "failed", "unconfirmed", "needs_approval", "done"]
_NO_RESULT = "Not run to its end: the suite was stopped first."
_MARKS = {"ok": ("  ok     ", "green"), "skipped": ("  skipped", "yellow"), "failed": ("  failed ", "red")}


def register(app: typer.Typer) -> None:
    app.command("test")(run_flows)


def run_flows(
    flows: Annotated[list[Path], typer.Argument(help="Flow files, or folders of them.")],
    device: opt.Devices = None,
    policy: opt.PolicyOption = "pointer",
    fallback: opt.Fallback = None,
    yes: opt.Yes = False,
    strict: Annotated[bool, typer.Option("--strict", help="Use no model: fail a step that needs one.")] = False,
    rerecord: Annotated[bool, typer.Option("--rerecord", help="Ignore the stored replays and make new ones.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Look for mistakes in the flows, and run nothing.")] = False,
    var: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set a variable.")] = None,
    secret: opt.Secret = None,
    allow: opt.Allow = None,
    root: opt.Root = None,
    workers: opt.Workers = 1,
    ray: opt.Ray = None,
    max_steps: opt.MaxSteps = DEFAULT_MAX_STEPS,
    junit: Annotated[Path | None, typer.Option(help="Write JUnit XML here.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report here. A failure always gets one.")] = None,
    json: opt.Json = False,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
) -> None:
    """Run flows. A step that passed before is replayed without a model."""
    from anyscreen.agent.fleet.scheduler import Fleet
    from anyscreen.agent.flows.junit import write_junit, write_unfinished
    from anyscreen.agent.flows.suite import Suite, cases_of, load_plans, unfinished

    try:
        if junit and not check:
            write_unfinished(flows, junit)
        Secrets.from_environment(secret or [])
        variables = _variables(var or [])
        plans = load_plans(flows, root=root, variables=variables, secrets=set(secret or []), to_run=not check)
        if check:
            _show_checked(plans, json)
            return
        cases = cases_of(plans, device or [])
        here = workers == 1 and not ray  # another process has no terminal to ask or to print on
        approver = _approve if yes else output.ask_approval if here and sys.stdin.isatty() else None
        web = opt.web_options(headed, viewport, preset, login_state)
        chooser, allowed = opt.lazy_policy(policy, fallback), AllowList(allow or ())
        suite = Suite(chooser, approver, web, strict, rerecord, max_steps, allowed, _show_step if here else None)
        results: list[CaseResult] = []
        try:
            with contextlib.redirect_stdout(sys.stderr if json else sys.stdout):  # Ray prints too, when a worker dies
                interrupted = _follow(suite.run(cases, Fleet(workers, ray)), results)
        finally:
            every = results + [unfinished(case, _NO_RESULT) for case in cases[len(results) :]]
            if junit:
                write_junit(every, junit)
        report = _write_report(every, report)
    except AnyscreenError as error:
        if json:
            output.print_json(output.error_summary(str(error)))
        raise
    summary: dict[str, Any] = _summary(results, len(cases)) | {"report": report and str(report)}
    if json:
        output.print_json(summary)
    output.say(f"{summary['passed']} of {len(cases)} passed, with {_count(summary['model_calls'], 'model call')}.")
    raise typer.Exit(output.INTERRUPTED if interrupted else max(result.exit_code for result in results))


def _variables(settings: list[str]) -> dict[str, str]:
    for setting in settings:
        if not re.match(r"[A-Za-z_][A-Za-z0-9_]*=", setting):
            raise InputError(f"--var {setting!r} sets no variable. Write it like --var city=Oslo.")
    return dict(setting.split("=", 1) for setting in settings)


def _show_checked(plans: "list[LoadedFlow]", json: bool) -> None:
    verdict = f"No mistakes in {_count(len(plans), 'flow')}."
    output.say(verdict, "green")
    if names := sorted({name for plan in plans for name in plan.secrets}):
        output.say(f"Read from the environment: {', '.join(names)}.")
    if json:
        output.print_json(output.error_summary(verdict) | {"status": "done", "secrets": names})


def _approve(_: str) -> bool:
    return True


def _follow(coming: "Iterator[CaseResult]", results: "list[CaseResult]") -> bool:
    """Print and keep the results as they come. Return whether the user interrupted."""
    try:
        for result in coming:
            results.append(result)
            _show_result(result)
    except KeyboardInterrupt:
        output.say("Interrupted.", "yellow")
        return True
    return False


def _show_step(title: str, verdict: str) -> None:
    output.progress.print(output.literal(*_MARKS[verdict]), output.literal(title))


def _show_result(result: "CaseResult") -> None:
    console, passed = output.results, result.status == "done"
    verdict = output.literal("passed" if passed else result.status, f"bold {output.COLOURS[result.status]}")
    console.print(verdict, output.literal(result.name), output.literal(f"({result.seconds:.1f} s)", "dim"))
    if not passed:
        console.print(output.literal(f"  {result.reason}"))
    for repair in result.episode.header.repairs if result.episode else ():
        kept = "repaired" if passed else "repair not kept"
        console.print(output.literal(f"  {kept}:", "yellow"), output.literal(f"{repair.goal}: {repair.detail}"))


def _write_report(results: "list[CaseResult]", path: Path | None) -> Path | None:
    episodes = [result.episode for result in results if result.episode]
    if not path and all(episode.status == "done" for episode in episodes):
        return None
    from anyscreen.episodes.report import write_report

    path = write_report(
        episodes, path, unstarted=[(result.name, result.reason) for result in results if not result.episode]
    )
    output.say(f"report: {path}", "dim")
    return path


def _summary(results: "list[CaseResult]", expected: int) -> dict[str, Any]:
    """The keys of `run --json`, for the worst flow or summed, and under `flows` the same for each."""
    flows: list[dict[str, Any]] = [
        (output.summary(result.episode) if result.episode else output.error_summary(result.reason))
        | {"name": result.name, "file": str(result.flow)}
        | {"repairs": [repair.detail for repair in result.episode.header.repairs] if result.episode else []}
        for result in results
    ]
    stopped = [output.error_summary("Interrupted.")] * (len(results) < expected)
    worst = min(stopped + flows, key=lambda flow: _WORST_FIRST.index(flow["status"]))
    totals = {key: sum(flow[key] for flow in flows) for key in ("steps", "model_calls")}
    passed = sum(flow["status"] == "done" for flow in flows)
    return {key: worst[key] for key in output.error_summary("")} | totals | {"passed": passed, "flows": flows}


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
