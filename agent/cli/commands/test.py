"""`anyscreen test`."""

import contextlib
from pathlib import Path
from typing import Annotated, Any

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.loop.command import DEFAULT_MAX_STEPS

_PROJECT, _CHOOSING, _FAILURES, _BROWSER = "Project", "Choosing cases", "Failures", "Browser"


def register(app: typer.Typer) -> None:
    app.command("test")(run_flows)


def _option(panel: str, help: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, **settings)


Texts = list[str] | None


def run_flows(
    context: typer.Context,
    flows: Annotated[
        list[Path] | None, typer.Argument(help="Flow files, or folders; the project's by default.")
    ] = None,
    device: opt.Devices = None,
    policy: opt.PolicyOption = "pointer",
    fallback: opt.Fallback = None,
    budget: opt.BudgetOption = None,
    yes: opt.Yes = False,
    strict: Annotated[bool, typer.Option("--strict", help="Use no model: fail a step that needs one.")] = False,
    rerecord: Annotated[bool, typer.Option("--rerecord", help="Ignore the stored replays and make new ones.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Look for mistakes in the flows, and run nothing.")] = False,
    var: Annotated[Texts, typer.Option(metavar="NAME=VALUE", help="Set a variable.")] = None,
    secret: opt.Secret = None,
    allow: opt.Allow = None,
    root: opt.Root = None,
    workers: opt.Workers = 1,
    ray: opt.Ray = None,
    max_steps: opt.MaxSteps = DEFAULT_MAX_STEPS,
    junit: Annotated[Path | None, typer.Option(help="Write JUnit XML here.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report here. A failure always gets one.")] = None,
    json: opt.Json = False,
    project: Annotated[Path | None, _option(_PROJECT, "Its file; the nearest anyscreen.yaml by default.")] = None,
    env: Annotated[str | None, _option(_PROJECT, "Which of its `environments`.", metavar="NAME")] = None,
    base_url: Annotated[str | None, _option(_PROJECT, "Point the flows at this host.", metavar="URL")] = None,
    seed: Annotated[int | None, _option(_PROJECT, "Make an earlier run's unique and fake values.", min=0)] = None,
    tag: Annotated[Texts, _option(_CHOOSING, "Only flows with this tag. Repeat it for any of several.")] = None,
    exclude_tag: Annotated[Texts, _option(_CHOOSING, "No flows with this tag.")] = None,
    words: Annotated[
        str | None,
        _option(_CHOOSING, "Only cases with this in their name or path. `and`, `or` and `not` combine.", "-k"),
    ] = None,
    last_failed: Annotated[bool, _option(_CHOOSING, "Only cases that did not pass.", "--last-failed", "--lf")] = False,
    shard: Annotated[str | None, _option(_CHOOSING, "Only this share of them, such as 1/3.", metavar="I/N")] = None,
    only_list: Annotated[bool, _option(_CHOOSING, "List the cases, and run nothing.", "--list")] = False,
    stop: Annotated[bool, _option(_FAILURES, "Begin no case after one has failed.", "--stop-at-failure", "-x")] = False,
    max_failures: Annotated[int | None, _option(_FAILURES, "The same, after this many.", min=1)] = None,
    retries: Annotated[int, _option(_FAILURES, "Try a failed case again. If it then passes, it is flaky.")] = 0,
    allow_flaky: Annotated[bool, _option(_FAILURES, "Exit with 0 in spite of flaky cases.", "--allow-flaky")] = False,
    pause: Annotated[bool, _option(_FAILURES, "Stop at a failure with the app open, to try steps.", "--pause")] = False,
    watch: Annotated[bool, _option(_FAILURES, "Run a flow again whenever it is saved.", "--watch")] = False,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
    engine: Annotated[str | None, _option(_BROWSER, "chromium, firefox or webkit.", "--browser")] = None,
    video: Annotated[bool, _option(_BROWSER, "Record a video of each case.", "--video")] = False,
    trace: Annotated[bool, _option(_BROWSER, "Record a Playwright trace of each case.", "--trace")] = False,
    update_baselines: Annotated[
        bool, _option(_BROWSER, "Write the baselines that `looks_like` lacks or fails on.", "--update-baselines")
    ] = False,
    browser_option: Annotated[Texts, _option(_BROWSER, "Set any field of WebOptions.", metavar="NAME=VALUE")] = None,
) -> None:
    """Run flows. A step that passed before is replayed without a model."""
    arguments = dict(locals())
    from anyscreen.agent.cli.testing.invocation import Invocation
    from anyscreen.agent.cli.testing.watching import watch_flows

    typed = {name for name in context.params if (how := context.get_parameter_source(name)) and how.name != "DEFAULT"}
    invocation = Invocation.of(arguments, typed)
    if watch:
        with contextlib.suppress(KeyboardInterrupt):
            watch_flows(invocation)
        raise typer.Exit
    raise typer.Exit(invocation.run())
