"""MkDocs hooks: bring in the pages at the top of the repository, and generate the reference from the code."""

import importlib
import re
from collections.abc import Iterator
from pathlib import Path

import typer
import yaml
from mkdocs.structure.files import File

from anyscreen.agent.cli.main import build_app
from anyscreen.agent.flows.json_schema import json_schema
from anyscreen.agent.flows.project_schema import ProjectFile

TOP_PAGES = {"README.md": "index.md", "CHANGELOG.md": "CHANGELOG.md", "CONTRIBUTING.md": "CONTRIBUTING.md"}
PACKAGES = ("agent", "devices", "policy", "episodes")


def on_files(files, config):
    checkout = Path(config.config_file_path).parent
    for name, place in TOP_PAGES.items():
        files.append(File.generated(config, place, content=(checkout / name).read_text().replace("](docs/", "](")))
    return files


def on_page_markdown(markdown, **_):
    """Replace each `<!-- generated: NAME -->`."""
    return re.sub(r"(?m)^<!-- generated: (\w+) -->$", lambda found: "\n\n".join(GENERATORS[found[1]]()), markdown)


def command_line(command=None, words=("anyscreen",)) -> Iterator[str]:
    command = command or typer.main.get_command(build_app())
    arguments = [_name(one, command) for one in command.params if one.param_type_name == "argument"]
    yield f"{'#' * max(2, len(words))} {' '.join(words)}"
    yield command.help or ""
    rows = [
        (f"`{_name(one, command)}`", _default(one), (one.help or "").replace(r"\[", "["))  # escaped for Rich
        for one in command.params
    ]
    if rows:
        yield f"`{' '.join([*words, '[OPTIONS]', *arguments])}`"
        yield _table(("Parameter", "Default", "Meaning"), rows)
    for name, subcommand in sorted(getattr(command, "commands", {}).items()):
        yield from command_line(subcommand, (*words, name))


def python() -> Iterator[str]:
    for package in PACKAGES:
        module = importlib.import_module(f"anyscreen.{package}")
        yield f"## {package}"
        yield f"{module.__doc__} Import these from `{module.__name__}`."
        yield from (f"::: {module.__name__}.{name}" for name in module.__all__)
    yield "## grid"
    yield "::: anyscreen.policy.grid.best_grid"


def flows() -> Iterator[str]:
    schema = json_schema()
    models = schema["$defs"]
    for heading, model in {
        "The top of a flow": schema,
        "Steps": models["FlowStep"],
        "Conditions": models["Condition"],
        "Selectors": models["Selector"],
        "Sources": models["Source"],
        "Parts of an answer": models["AnswerPart"],
    }.items():
        yield f"## {heading}"
        yield model["description"]
        kinds, keys = model.get("dependentSchemas", {}), _keys(model["properties"], models)
        yield f"Any of those below also takes these keys.\n\n{keys}" if kinds and keys else keys
        for key, link in kinds.items():
            kind = models[link["$ref"].rpartition("/")[2]]
            yield f"### {key}"
            yield kind["properties"][key]["description"]
            yield "```yaml\n" + "".join(f"- {_yaml(example)}\n" for example in kind["examples"]) + "```"
            yield _keys({name: value for name, value in kind["properties"].items() if name != key}, models)


def project() -> Iterator[str]:
    schema = json_schema(ProjectFile)
    yield "## The project file"
    yield _keys(schema["properties"], schema["$defs"])
    yield "### defaults"
    yield _keys(schema["$defs"]["Defaults"]["properties"], schema["$defs"])


GENERATORS = {"command_line": command_line, "python": python, "flows": flows, "project": project}


def _name(parameter, command) -> str:
    if parameter.param_type_name == "argument":
        return parameter.name.upper() + ("..." if parameter.nargs == -1 else "")
    return parameter.get_help_record(typer.Context(command))[0]


def _default(parameter) -> str:
    if parameter.required:
        return "required"
    return "" if parameter.default is False or parameter.default in (None, "") else f"`{parameter.default}`"


def _keys(properties, models) -> str:
    rows = [
        (f"`{key}`", value["description"], ", ".join(f"`{_yaml(one)}`" for one in _values(value, models)))
        for key, value in properties.items()
        if "description" in value
    ]
    return _table(("Key", "Meaning", "Such as"), rows) if rows else ""


def _values(key, models) -> list:
    """All that a key takes where that is a closed list, or else its examples."""
    kinds = [models[one["$ref"].rpartition("/")[2]] if "$ref" in one else one for one in key.get("anyOf", [key])]
    kinds = [kind for kind in kinds if kind.get("type") != "null"]
    return kinds[0]["enum"] if len(kinds) == 1 and "enum" in kinds[0] else key["examples"]


def _yaml(value) -> str:
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=200)[1:-2]


def _table(header, rows) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
