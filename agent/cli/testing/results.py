"""What `anyscreen test` prints."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from anyscreen.agent.cli import output
from anyscreen.agent.flows.cases import Case, CaseResult
from anyscreen.agent.flows.loading.load import LoadedFlow
from anyscreen.agent.flows.loading.project import LoadedProject
from anyscreen.agent.flows.suite_run import LEFT_OUT, SuiteRun
from anyscreen.episodes import Episode, Usage

_WORST_FIRST = ["error", "failed", "unconfirmed", "needs_approval", "done"]
_MARKS = {"ok": ("  ok     ", "green"), "skipped": ("  skipped", "yellow"), "failed": ("  failed ", "red")}
_COLOURS = output.COLOURS | {"passed": "green", "flaky": "yellow", "skipped": "yellow"}


def seed_of(run: SuiteRun) -> int | None:
    """The seed, if any value is made from it."""
    return run.project.seed.number if run.project.made or any(plan.generated for plan in run.plans) else None


def show_checked(plans: Sequence[LoadedFlow], project: LoadedProject, json: bool) -> None:
    verdict = f"No mistakes in {_count(len(plans), 'flow')}{f' and {project.path}' if project.path else ''}."
    output.say(verdict, "green")
    if names := sorted({name for plan in (*plans, *project.parts) for name in plan.secrets}):
        output.say(f"Read from the environment: {', '.join(names)}.")
    if places := list(dict.fromkeys(place for plan in (*project.parts, *plans) for place in plan.approvals)):
        output.say(f"Steps that approve themselves: {'; '.join(places)}.")
    if json:
        output.print_json(output.error_summary(verdict) | {"status": "done", "secrets": names, "approvals": places})


def show_listed(cases: Sequence[Case], json: bool) -> None:
    if json:
        listed = [
            {"name": case.name, "file": str(case.plan.path), "tags": case.plan.flow.tags, "skip": case.plan.flow.skip}
            for case in cases
        ]
        output.print_json(output.error_summary("Nothing was run.") | {"status": "done", "cases": listed})
    for case in () if json else cases:
        notes = [str(case.plan.path), *case.plan.flow.tags, *["(skipped)"] * bool(case.plan.flow.skip)]
        output.results.print(output.literal(case.name), output.literal(" ".join(notes), "dim"))
    output.say(f"{_count(len(cases), 'case')}.")


def show_step(title: str, verdict: str) -> None:
    output.progress.print(output.literal(*_MARKS[verdict]), output.literal(title))


def show_result(result: CaseResult) -> None:
    if result.reason == LEFT_OUT:  # the totals count them
        return
    console, verdict = output.results, output.literal(result.verdict, f"bold {_COLOURS[result.verdict]}")
    tries = f", {len(result.earlier) + 1} attempts" * bool(result.earlier)
    took = "" if result.skipped else f"({result.seconds:.1f} s{tries})"
    console.print(verdict, output.literal(result.name), output.literal(took, "dim"))
    if result.verdict != "passed":
        console.print(output.literal(f"  {result.reason}"))
    for repair in result.episode.header.repairs if result.episode else ():
        kept = "repaired" if result.verdict == "passed" else "repair not kept"
        console.print(output.literal(f"  {kept}:", "yellow"), output.literal(f"{repair.goal}: {repair.detail}"))


def show_totals(run: SuiteRun, report: Path | None, json: bool) -> None:
    if run.interrupted:
        output.say("Interrupted.", "yellow")
    report = _write_report([*run.failed_hooks, *(result for result in run.results if not result.skipped)], report)
    summary: dict[str, Any] = _summary(run) | {"report": report and str(report)}
    if json:
        output.print_json(summary)
    left_out = sum(result.reason == LEFT_OUT for result in run.ended)
    others = {"flaky": summary["flaky"], "skipped": len(summary["skipped"]) - left_out, "not run": left_out}
    counts = [f"{summary['passed']} of {len(run.cases)} passed", *(f"{n} {word}" for word, n in others.items() if n)]
    hooks = "".join(f" The {hook.name} failed." for hook in run.failed_hooks)
    seed = f" The seed was {summary['seed']}." * (summary["seed"] is not None and summary["status"] != "done")
    output.say(f"{', '.join(counts)}, with {_count(summary['model_calls'], 'model call')}.{hooks}{seed}")


def _episodes(results: Sequence[CaseResult]) -> list[Episode]:
    return [attempt.episode for result in results for attempt in (*result.earlier, result) if attempt.episode]


def _write_report(results: Sequence[CaseResult], path: Path | None) -> Path | None:
    episodes = _episodes(results)
    if not path and all(episode.status == "done" for episode in episodes):
        return None
    from anyscreen.episodes.report import write_report

    path = write_report(
        episodes, path, unstarted=[(result.name, result.reason) for result in results if not result.episode]
    )
    output.say(f"report: {path}", "dim")
    return path


def _summary(run: SuiteRun) -> dict[str, Any]:
    """The keys of `run --json`, for the worst case or summed, and under `flows` the same for each."""
    ran, skipped = [r for r in run.ended if not r.skipped], [r for r in run.ended if r.skipped]
    flows, hooks = [_of_one(result) for result in ran], [_of_one(hook) for hook in run.hooks]
    stopped = [output.error_summary("Interrupted.")] * run.interrupted
    nothing = output.error_summary("No case was run.") | {"status": "done"}
    causes = [hook for hook in hooks if hook["status"] != "done"]
    not_caused = [flow for flow in flows if flow["episode"] or not causes]
    worst = min([*stopped, *not_caused, *causes, nothing], key=lambda flow: _WORST_FIRST.index(flow["status"]))
    episodes, verdicts = _episodes([*ran, *run.hooks]), Counter(result.verdict for result in ran)
    return {key: worst[key] for key in nothing} | {
        "steps": sum(step.effect != "none" for episode in episodes for step in episode.steps),
        "model_calls": sum(episode.model_calls for episode in episodes),
        "usage": sum((episode.usage for episode in episodes), Usage()).model_dump() | {"steps": []},
        "passed": verdicts["passed"],
        "flaky": verdicts["flaky"],
        "skipped": [{"name": r.name, "file": str(r.flow), "reason": r.reason} for r in skipped],
        "environment": run.project.environment or None,
        "seed": seed_of(run),
        "flows": flows,
        "suite": hooks,
    }


def _of_one(result: CaseResult) -> dict[str, Any]:
    return (output.summary(result.episode) if result.episode else output.error_summary("")) | {
        "status": result.status,
        "reason": result.reason,
        "name": result.name,
        "file": str(result.flow),
        "repairs": [repair.detail for repair in result.episode.header.repairs] if result.episode else [],
        "flaky": result.flaky,
        "earlier_attempts": [_of_one(attempt) for attempt in result.earlier],
    }


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
