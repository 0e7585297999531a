"""Whether a flow opens its first page itself, in which case loading the base URL for it would be wasted."""

from collections.abc import Iterator, Sequence

from anyscreen.agent.flows.schema import Flow, FlowStep, GroupStep, SubFlowStep
from anyscreen.agent.flows.steps.codes import OtpStep
from anyscreen.agent.flows.steps.device import OpenStep
from anyscreen.agent.flows.steps.requests import HttpStep


def needs_a_first_page(flow: Flow) -> bool:
    on_screen = (
        step for step in _in_order(flow) if not (_is_plain(step) and isinstance(step.kind, HttpStep | OtpStep))
    )
    first = next(on_screen, None)
    return first is not None and not (_is_plain(first) and isinstance(first.kind, OpenStep))


def _in_order(flow: Flow) -> Iterator[FlowStep]:
    teardowns = [flow.teardown]
    yield from _flattened([*flow.setup, *flow.steps], teardowns)
    while teardowns:
        yield from _flattened(teardowns.pop(), teardowns)


def _flattened(steps: Sequence[FlowStep], teardowns: list[list[FlowStep]]) -> Iterator[FlowStep]:
    for step in steps:
        if _is_plain(step) and isinstance(step.kind, SubFlowStep):
            teardowns.append((flow := step.kind._included).teardown)
            yield from _flattened([*flow.setup, *flow.steps], teardowns)
        elif _is_plain(step) and isinstance(step.kind, GroupStep):
            yield from _flattened(step.kind.steps, teardowns)
        else:
            yield step


def _is_plain(step: FlowStep) -> bool:
    """It is taken whatever the screen shows."""
    return not (step.condition or step.until or step.overrides or step.on)
