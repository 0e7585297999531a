"""The JSON schemas of a flow and of a project file, for editors and for the manual's reference.

Run this to print docs/flow.schema.json or, with the argument `project`, docs/project.schema.json.
"""

import json
import re
import sys
from typing import Any

from pydantic.json_schema import models_json_schema

from anyscreen.agent.flows.conditions.base import CONDITIONS
from anyscreen.agent.flows.keys import FlowModel
from anyscreen.agent.flows.kinds import Kinds
from anyscreen.agent.flows.project_schema import ProjectFile
from anyscreen.agent.flows.schema import Flow, bare_steps
from anyscreen.agent.flows.steps.base import STEPS


def json_schema(top: type[FlowModel] = Flow) -> dict[str, Any]:
    models: list[type[FlowModel]] = [top, *STEPS.by_key.values(), *CONDITIONS.by_key.values()]
    definitions = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    definitions["BareStep"] = {"enum": [*bare_steps(), "skip"]}
    _add_kinds(definitions, "FlowStep", STEPS)
    _add_kinds(definitions, "Condition", CONDITIONS)
    own = definitions.pop(top.__name__)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **own, "$defs": definitions}


def schema_text(top: type[FlowModel]) -> str:
    """For the steps, a project file's schema refers to the flow's, which must stand beside it."""
    schema = json_schema(top)
    shared = set() if top is Flow else set(json_schema()["$defs"])
    own = {name: definition for name, definition in schema["$defs"].items() if name not in shared}
    text = json.dumps(schema | {"$defs": own}, indent=1) + "\n"
    return re.sub(r'(?<=")#/\$defs/(\w+)', lambda found: "flow.schema.json" * (found[1] in shared) + found[0], text)


def _add_kinds(definitions: dict[str, Any], holder: str, kinds: Kinds[Any]) -> None:
    """The holder lists every key, which editors complete. A leading key also brings in its kind's own rules."""
    places = {leading: f"#/$defs/{kind.__name__}" for leading, kind in kinds.by_key.items()}
    keys = {
        name: {"anyOf": [{"$ref": f"{places[leading]}/properties/{name}"} for leading in leaders]}
        for name, leaders in kinds.goes_with.items()
    }
    definitions[holder]["properties"] = keys | definitions[holder]["properties"]
    definitions[holder]["dependentSchemas"] = {leading: {"$ref": place} for leading, place in places.items()}
    for leading, kind in kinds.by_key.items():
        own = definitions[kind.__name__]
        del own["additionalProperties"]
        own |= {"description": own["properties"][leading]["description"], "examples": _examples(own)}


def _examples(kind: dict[str, Any]) -> list[dict[str, Any]]:
    """The required keys alone, and then with each other example of each key, unless the kind has its own."""
    if own := kind.get("examples"):
        return list(own)
    least = {name: kind["properties"][name]["examples"][0] for name in kind["required"]}
    varied = [least | {name: example} for name, key in kind["properties"].items() for example in key["examples"]]
    return [least, *(example for example in varied if example != least)]


if __name__ == "__main__":
    sys.stdout.write(schema_text(ProjectFile if sys.argv[1:] == ["project"] else Flow))
