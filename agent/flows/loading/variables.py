"""Variables that are made of other variables."""

from collections.abc import Mapping

from anyscreen.agent.flows.schema import Flow
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import fill


def with_vars(flow: Flow, given: Mapping[str, str]) -> dict[str, str]:
    """The given variables, and the flow's `vars` for the rest."""
    values = dict(given)
    for name, text in flow.vars.items():
        values.setdefault(name, bounded(fill(text, values)))
    return values


def bounded(value: str) -> str:
    """Variables may be made of variables, which could double a text at every line."""
    if len(value) > 100_000:
        raise InputError("A variable has grown past 100,000 characters. Shorten it.")
    return value
