"""Find the passwords that a flow spells out, before its first step is stored."""

from collections.abc import Iterable, Mapping

from anyscreen.agent.flows.loading.load import with_vars
from anyscreen.agent.flows.schema import OVERRIDES, Flow, FlowStep
from anyscreen.agent.flows.wording import title
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.policy.placeholders import fill


def learn_passwords(flow: Flow, given: Mapping[str, str], secrets: Secrets) -> None:
    """`given` are the flow's variables from outside, with those of its data row."""
    values = with_vars(flow, given)
    secrets.learn_variables(values)
    _learn_steps(flow.steps, values, secrets)


def _learn_steps(steps: Iterable[FlowStep], values: Mapping[str, str], secrets: Secrets) -> None:
    for step in steps:
        if step.verb in {"do", "type"}:
            secrets.learn_from(fill(title(step), values))
        if step._included:
            arguments = {name: fill(text, values) for name, text in (step.arguments or {}).items()}
            learn_passwords(step._included, {**values, **arguments}, secrets)
        overrides = filter(None, (getattr(step, platform) for platform in OVERRIDES))
        _learn_steps([*(step.steps or []), *overrides], values, secrets)
