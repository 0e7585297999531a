"""Record a flow, change its app, and replay it. The app's own log, not the flow's verdict, says what happened.

    python -m tests.benchmarks.replay_changes [--seed 3] [--policy pointer] [--only renamed] [--verbose]

Each of eight apps gets each of six kinds of change, once under a `do` command and once under exact steps: 96 changes.
A script makes the first run, so that only replay and repair are measured. The policy makes the repairs.
"""

import argparse
import contextlib
import os
import random
import shutil
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path
from unittest import mock

import yaml

from anyscreen.agent.flows import suite
from anyscreen.devices import Open, Select, Tap, Type, connect
from anyscreen.devices.actions import describe
from anyscreen.policy.lazy import LazyPolicy
from tests.benchmarks.changing_apps import APPS, CHANGES, change, with_ids
from tests.support.scripted import Scripted
from tests.support.site import Site


def script_and_steps(app):
    """The task as a policy's moves, and as a flow's exact steps."""
    moves, steps = [], []
    for key, text in app.task:
        group, control = app.locate(key)
        label = control.names[0]
        twins = sum(other.names[0] == label for one in app.groups for other in one.controls) > 1
        aim = {"label": label, "near": group.title} if twins else label
        action, fields, step = {
            "button": (Tap, {}, {"tap": aim}),
            "switch": (Tap, {}, {"check": aim}),
            "field": (Type, {"text": text}, {"type": text, "into": aim}),
            "select": (Select, {"option": text}, {"select": text, "in": aim}),
        }[control.kind]
        moves.append(_move(action, fields, label, group.title if twins else ""))
        steps.append(step)
    return moves, steps


def _move(action, fields, label, near):
    return lambda screen: action(target=screen.find(label, near=near), **fields)


def measure(browser, site, policy, *, seed, apps=APPS, changes=CHANGES):
    """Yield the kind of each change, a sentence about it, the flow's result, and whether the task really was done."""

    def play(app, flow, policy):
        browser.execute(Open(name=site.page(app.html())))
        plans = suite.load_plans([flow], root=None, variables={}, secrets=set())
        with mock.patch.object(suite, "connect", return_value=contextlib.nullcontext(browser)):
            (result,) = suite.Suite(policy).run(suite.cases_of(plans, [site.url]))
        return result, list(map(tuple, browser.evaluate("log")))

    for make, style in product(apps, ("do", "exact")):
        ids = random.Random(f"{seed} {make.__name__} {style}").random() < 0.5
        app = with_ids(make()) if ids else make()
        moves, steps = script_and_steps(app)
        with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, ANYSCREEN_HOME=f"{folder}/home"):
            flow, replays = Path(folder, "flow.yaml"), Path(folder, "home", "replays")
            steps = [{"do": app.command}] if style == "do" else steps
            flow.write_text(yaml.safe_dump({"timeout": 1, "steps": [*steps, {"expect": app.ends}]}))
            first, log = play(app, flow, Scripted(*moves))
            assert (first.status, log) == ("done", app.task), (app.name, first.reason, log)
            shutil.copytree(replays, recorded := Path(folder, "recorded"))
            for kind in changes:
                shutil.copytree(recorded, replays, dirs_exist_ok=True)
                changed = with_ids(make()) if ids else make()
                how = change(changed, kind, random.Random(f"{seed} {app.name} {style} {kind}"))
                result, log = play(changed, flow, policy)
                strays = [event for event in log if event not in app.task]
                yield kind, f"{app.name}, {style}: {how}", result, Counter(log) == Counter(app.task), strays


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--policy", default="pointer")
    parser.add_argument("--only", nargs="+", choices=CHANGES, default=CHANGES)
    parser.add_argument("--verbose", action="store_true", help="Print the steps of each miss.")
    args = parser.parse_args()
    tally = {kind: Counter() for kind in args.only}
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, connect("about:blank") as browser:
        for kind, how, result, done, strays in measure(
            browser, site, LazyPolicy(args.policy), seed=args.seed, changes=args.only
        ):
            passed, solvable = result.status == "done", kind != "target removed"
            tally[kind].update(
                changes=1,
                solvable=solvable,
                passed=passed and done,
                unaided=passed and done and not result.episode.model_calls,
                false=passed and not done,
                strayed=bool(strays),
            )
            if strays or passed != done or passed != solvable:
                verdict = "FALSE PASS" if passed and not done else "miss"
                print(f"{verdict}: {how}. {result.reason.partition(', line ')[2]} {strays or ''}", flush=True)
                for step in result.episode.steps if args.verbose else ():
                    print(f"    {describe(step.action)} by {step.decision.by}: {step.effect}")
    tally["all"] = sum(tally.values(), Counter())
    print(f"\n{'':<16}changes  solvable  passed  with no model  false passes  wrong element used")
    for kind, n in tally.items():
        print(
            f"{kind:<16}{n['changes']:>7}{n['solvable']:>10}{n['passed']:>8}{n['unaided']:>15}{n['false']:>14}"
            f"{n['strayed']:>20}"
        )


if __name__ == "__main__":
    main()
