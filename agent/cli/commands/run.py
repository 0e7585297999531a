"""`anyscreen run`, `resume` and `anyscreen shell`."""

import contextlib
import sys
from collections.abc import Iterator
from typing import Annotated, NoReturn

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.agent.cli.asking import AskWhenUnsure
from anyscreen.agent.cli.commands.look import show_elements
from anyscreen.agent.cli.verbose import without_secrets
from anyscreen.agent.loop.command import DEFAULT_MAX_STEPS, checked_command
from anyscreen.agent.safety.allow_list import OutOfBoundsError
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import AnyscreenError, InputError
from anyscreen.episodes import Episode, listing


def register(app: typer.Typer) -> None:
    app.command()(run)
    app.command()(resume)
    app.command()(shell)


def run(
    command: Annotated[str, typer.Argument(help="What to do, in plain language.")],
    device: opt.DeviceOption,
    policy: opt.PolicyOption = "pointer",
    fallback: opt.Fallback = None,
    yes: opt.Yes = False,
    max_steps: opt.MaxSteps = DEFAULT_MAX_STEPS,
    budget: opt.BudgetOption = None,
    secret: opt.Secret = None,
    allow: opt.Allow = None,
    replays: Annotated[
        str | None, typer.Option(metavar="NAME", help="Keep a verified run under this name, and replay it next time.")
    ] = None,
    json: opt.Json = False,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
    save_login_state: opt.SaveLoginState = None,
    browser: opt.BrowserKind = None,
    video: opt.WithVideo = False,
    trace: opt.WithTrace = False,
) -> None:
    """Carry out one command, and log it as an episode."""
    with _reporting(json):
        secrets = Secrets.from_environment(secret or [])
        checked_command(command, secrets)
        web = opt.web_options(headed, viewport, preset, login_state, save_login_state)
        web = web.model_copy(update={"engine": browser, "video": video, "trace": trace})
        with opt.open_agent(
            device, policy, fallback=fallback, yes=yes, secrets=secrets, web=web, allow=allow, budget=budget
        ) as agent:
            episode = agent.run(command, max_steps=max_steps, on_step=output.show_step, replays=replays)
    _end(episode, json)


def resume(
    name: Annotated[str, typer.Argument(metavar="EPISODE", help="A folder, a part of a name, or `last`.")] = "last",
    device: Annotated[str | None, typer.Option("--device", "-d", help="The episode's own by default.")] = None,
    policy: Annotated[str | None, typer.Option("--policy", "-p", help="The episode's own by default.")] = None,
    fallback: opt.Fallback = None,
    yes: opt.Yes = False,
    resend: Annotated[bool, typer.Option("--resend", help="The action in doubt did not happen: send it.")] = False,
    max_steps: Annotated[int | None, typer.Option(min=1, help="Give up after this many more actions.")] = None,
    budget: opt.BudgetOption = None,
    secret: opt.Secret = None,
    allow: opt.Allow = None,
    json: opt.Json = False,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
    save_login_state: opt.SaveLoginState = None,
    browser: opt.BrowserKind = None,
    video: opt.WithVideo = False,
    trace: opt.WithTrace = False,
) -> None:
    """Go on with a run that was cut off, failed or needs approval. No action is sent twice."""
    from anyscreen.agent.loop.resume import is_own, last_address, settings_of, stored_policies, stored_secrets

    with _reporting(json):
        episode = Episode.load(listing.resolve(name))
        allow = [*settings_of(episode).allow, *(allow or ())]
        if episode.status == "done":
            _end(episode, json)
        secrets = Secrets.from_environment(secret or [])
        if is_own(episode.path):
            stored = stored_secrets(episode)
            for known, value in stored.items():
                secrets.add(known, value)
            device = device or last_address(episode, stored)
            if not policy:
                policy, second = stored_policies(episode, stored)
                fallback = fallback or second
        elif not device:
            raise InputError(f"{episode.path} is not under $ANYSCREEN_HOME, so say where to go on, with -d.")
        web = opt.web_options(headed, viewport, preset, login_state, save_login_state)
        web = web.model_copy(update={"engine": browser, "video": video, "trace": trace})
        with opt.open_agent(
            device,
            policy or "pointer",
            fallback=fallback,
            yes=yes,
            secrets=secrets,
            web=web,
            allow=allow,
            budget=budget,
        ) as agent:
            episode = agent.resume(episode.path, resend=resend, max_steps=max_steps, on_step=output.show_step)
    _end(episode, json)


@contextlib.contextmanager
def _reporting(json: bool) -> Iterator[None]:
    """Print the one JSON object even when the run ends in an error or by Ctrl-C."""
    try:
        yield
    except AnyscreenError as error:
        if json:
            output.print_json(output.error_summary(without_secrets(str(error))))
        raise
    except KeyboardInterrupt as interrupt:
        begun = getattr(interrupt, "__notes__", [])
        output.say("Interrupted." + (f" To go on: anyscreen resume {begun[0]}" if begun else ""), "yellow")
        if json:
            output.print_json(output.summary(Episode.load(begun[0])) if begun else output.error_summary("Interrupted."))
        raise typer.Exit(output.INTERRUPTED) from None


def _end(episode: Episode, json: bool) -> NoReturn:
    if json:
        output.print_json(output.summary(episode))
    else:
        output.show_outcome(episode)
    raise typer.Exit(output.EXIT_CODES[episode.status])


def shell(
    device: opt.DeviceOption,
    policy: opt.PolicyOption = "pointer",
    fallback: opt.Fallback = None,
    yes: opt.Yes = False,
    max_steps: opt.MaxSteps = DEFAULT_MAX_STEPS,
    budget: opt.BudgetOption = None,
    secret: opt.Secret = None,
    allow: opt.Allow = None,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
    save_login_state: opt.SaveLoginState = None,
    browser: opt.BrowserKind = None,
    video: opt.WithVideo = False,
    trace: opt.WithTrace = False,
) -> None:
    """Give command after command to one live device. Piped commands exit with the worst one's code."""
    secrets = Secrets.from_environment(secret or [])
    web = opt.web_options(headed, viewport, preset, login_state, save_login_state)
    web = web.model_copy(update={"engine": browser, "video": video, "trace": trace})
    worst = 0
    with opt.open_agent(
        device, policy, fallback=fallback, yes=yes, secrets=secrets, web=web, allow=allow, budget=budget
    ) as agent:
        if sys.stdin.isatty():
            agent.policy = AskWhenUnsure(agent.policy)
        output.say("Type a command. `look` lists the elements; `quit` or Ctrl-D leaves.", "dim")
        while (line := _next_line()).lower() not in {"quit", "exit"}:
            try:
                if line.lower() == "look":
                    show_elements(secrets.hide(agent.device.capture()))
                elif line:
                    episode = agent.run(line, max_steps=max_steps, on_step=output.show_step, stepwise=True)
                    output.show_outcome(episode)
                    worst = max(worst, output.EXIT_CODES[episode.status])
            except (InputError, OutOfBoundsError) as error:
                output.say(f"Error: {error}", "red")
                worst = max(worst, error.exit_code)
            except KeyboardInterrupt:
                output.say("Interrupted.", "yellow")
                if not sys.stdin.isatty():
                    raise
    raise typer.Exit(0 if sys.stdin.isatty() else worst)


def _next_line() -> str:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  (gives `input` line editing and history)
    try:
        return input("anyscreen> " if sys.stdin.isatty() else "").lstrip("\ufeff").strip()
    except EOFError:
        return "quit"
