"""Load steps that come from Python code or from a prompt, and not from a file."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pydantic_core import PydanticSerializationError, to_jsonable_python

from anyscreen.agent.flows.generated import Variables
from anyscreen.agent.flows.loading.checker import Checker, parse, require_secrets
from anyscreen.agent.flows.loading.document import FromPython
from anyscreen.agent.flows.loading.passwords import learn_passwords
from anyscreen.agent.flows.schema import FlowStep
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices.errors import InputError


def load_steps(
    written: Sequence[object], variables: Variables, secrets: Secrets, wordings: Counter[str]
) -> list[FlowStep]:
    """`wordings` counts the steps so far. These are the user's own, so no folder confines their sub-flows."""
    try:
        document = FromPython({"steps": to_jsonable_python(written)})
    except PydanticSerializationError as error:
        raise InputError(f"A step holds text, numbers, lists and mappings. {error}.") from None
    flow = parse(document)
    checker = Checker(Path(document.path.anchor), (), dict.fromkeys(secrets.declared, ""), wordings=wordings)
    checker.check_flow(document, flow, set(variables))
    require_secrets(of_sub_flows := {name: at for name, at in checker.secrets.items() if name not in secrets})
    for name in of_sub_flows:
        secrets.add(name, os.environ[name])
    learn_passwords(flow, {name: variables[name] for name in (*variables, *checker.generated)}, secrets)
    return flow.steps
