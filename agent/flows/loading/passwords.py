"""Find the passwords that a flow spells out, before its first step is stored."""

from collections.abc import Iterable, Mapping

from anyscreen.agent.flows.loading.variables import with_vars
from anyscreen.agent.flows.schema import Flow, FlowStep, GroupStep, SubFlowStep
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.policy.placeholders import fill


def learn_passwords(flow: Flow, given: Mapping[str, str], secrets: Secrets) -> None:
    """`given` are the flow's variables from outside, with those of its data row."""
    values = with_vars(flow, given)
    secrets.learn_variables(values)
    for steps in flow.sections().values():
        _learn_steps(steps, values, secrets)


def _learn_steps(steps: Iterable[FlowStep], values: Mapping[str, str], secrets: Secrets) -> None:
    for step in steps:
        kind = step.kind
        if isinstance(kind, SubFlowStep):
            arguments = {name: fill(text, values) for name, text in kind.arguments.items()}
            learn_passwords(kind._included, {**values, **arguments}, secrets)
        elif isinstance(kind, GroupStep):
            _learn_steps(kind.steps, values, secrets)
        elif kind and kind.may_hold_a_password:
            secrets.learn_from(fill(kind.wording(), values))
        _learn_steps(step.overrides.values(), values, secrets)
