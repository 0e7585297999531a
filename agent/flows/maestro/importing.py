"""Translate Maestro's files, with the sub-flows that they run, and write them under another folder."""

import os
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from anyscreen.agent.flows.generated import is_generated
from anyscreen.agent.flows.maestro.commands import COMMENT, steps_of, todo
from anyscreen.agent.flows.maestro.context import Context, Note
from anyscreen.agent.flows.maestro.source import Keys, NoEquivalent, plain, read_documents
from anyscreen.agent.flows.schema import VERSION, bare_steps
from anyscreen.agent.flows.steps.base import Written
from anyscreen.agent.safety.credentials import is_credential
from anyscreen.devices.errors import InputError
from anyscreen.episodes.files import write_whole

WAIT_SECONDS = 17  # for an element, as Maestro does
_HOOKS = {"onFlowStart": "setup", "onFlowComplete": "teardown"}


@dataclass(frozen=True)
class Imported:
    written: list[Path]
    notes: list[Note]


def import_maestro(sources: Sequence[Path], out: Path, *, overwrite: bool = False) -> Imported:
    """Nothing is written unless all can be."""
    flows: dict[Path, tuple[Context, Written]] = {}
    notes: list[Note] = []
    waiting = [(file, file == source) for source in sources for file in _yaml_files(source, out)]
    while waiting:
        file, is_named = waiting.pop(0)
        if (place := _place(file)) in flows:
            continue
        match [document for document in read_documents(file) if document]:
            case [dict() as top, list() as commands] if not top.keys() & {"steps", "version"}:
                flows[place] = _flow(file, top, commands)
            case [list() as commands] if is_named:
                flows[place] = _flow(file, {}, commands)
            case _ if is_named and file.stem != "config":
                raise InputError(f"{file} is not a Maestro flow, which is `appId: ...`, then `---`, then commands.")
            case documents:
                notes.append(_not_a_flow(file, documents))
                continue
        waiting += [(Path(os.path.normpath(sub_flow)), True) for sub_flow in flows[place][0].sub_flows]
    if not flows:
        raise InputError(f"There is no Maestro flow in {', '.join(map(str, sources))}. Give its file or its folder.")
    given = {name for context, _ in flows.values() for name in context.given}
    top_folder = os.path.commonpath([place.parent for place in flows])
    targets = {place: out / place.relative_to(top_folder) for place in flows}
    for target in targets.values():
        if any(target.exists() and target.samefile(place) for place in flows):
            raise InputError(f"{target} is one of the Maestro flows. Give --out another folder.")
        if os.path.lexists(target) and not overwrite:
            raise InputError(f"{target} exists, so nothing was written. Give --out another folder, or add --force.")
    for place, (context, flow) in flows.items():
        secrets = _declare_variables(context, given)
        _note_as_a_sub_flow(context, [other for other, _ in flows.values() if place in map(_place, other.sub_flows)])
        write_whole(targets[place], _text(({"secrets": secrets} if secrets else {}) | flow, context).encode())
        notes += sorted(context.notes, key=lambda note: note.line)
    return Imported(list(targets.values()), notes)


def _place(file: Path) -> Path:
    return Path(os.path.abspath(file))  # noqa: PTH100  (a link stays where its callers have it)


def _yaml_files(source: Path, out: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    found = (file for file in source.rglob("*") if file.suffix.lower() in {".yaml", ".yml"} and file.is_file())
    is_within = source.resolve() in out.resolve().parents
    return sorted(file for file in found if not (is_within and file.resolve().is_relative_to(out.resolve())))


def _not_a_flow(file: Path, documents: list[Any]) -> Note:
    if file.stem == "config" and documents and isinstance(documents[0], dict):
        problem = "a workspace's settings are not imported; see anyscreen.yaml, and `anyscreen test --tag`"
        return Note(file, 1, ", ".join(documents[0])[:200], problem, blocks=False)
    return Note(file, 1, file.name, "it is left out, since it is no Maestro flow", blocks=False)


def _flow(file: Path, top: dict[str, Any], commands: list[Any]) -> tuple[Context, Written]:
    keys, context = Keys(top), Context(file)
    context.app = str(keys.pop("url", None) or keys.pop("appId", ""))
    flow: Written = {"version": VERSION}
    first: list[Written] = []
    for name, value in keys.items():
        context.line, context.command = getattr(value, "line", 1), name[:60]
        try:
            if name == "name" and isinstance(value, str) and value.strip():
                flow["name"] = value
            elif name == "tags" and isinstance(value, list) and all(isinstance(tag, str) and tag for tag in value):
                flow["tags"] = ["-".join(tag.replace(",", " ").split()) for tag in value]
            elif name == "env":
                flow["vars"] = _variables(context, Keys.of(value), first)
            elif name in _HOOKS:
                flow[_HOOKS[name]] = steps_of(context, value)
                if name == "onFlowComplete" and value:
                    context.teardown_line = getattr(value[0], "line", 1)
            else:
                context.note("this setting of a flow is left out")
        except NoEquivalent as error:
            first.append(todo(context, {name: value}, str(error)))
    flow |= {"device": context.app} if context.is_web and "${" not in context.app else {}
    steps = first + steps_of(context, commands)
    return context, flow | {"timeout": WAIT_SECONDS, "steps": steps or [{"steps": []}]}


def _variables(context: Context, env: Keys, todos: list[Written]) -> dict[str, str]:
    values: dict[str, str] = {}
    for name, value in env.items():
        context.line = getattr(value, "line", context.line)
        try:
            values |= context.variables({name: value})
            if not re.match(rf"\$\{{\s*{re.escape(name)}\b", value):
                context.constants[name] = context.line
        except NoEquivalent as error:
            todos.append(todo(context, {"env": {name: value}}, str(error)))
    return values


def _declare_variables(context: Context, given: set[str]) -> list[str]:
    """Maestro took the others from `-e`. Return those of them that are secrets."""
    secrets = []
    for name, line in context.used.items():
        if name not in given and not is_generated(name):
            context.line, context.command = line, f"${{{name}}}"
            is_secret = is_credential(name, "not-a-word-1")  # whose value is not known, and may be a token
            secrets += [name] * is_secret
            context.note(f"no flow sets it; {f'export {name}' if is_secret else f'give `--var {name}=...`'} to run it")
    return secrets


def _note_as_a_sub_flow(context: Context, callers: list[Context]) -> None:
    for name, line in context.constants.items():
        if any(name in caller.given for caller in callers):
            context.line, context.command = line, "env"
            context.note(f"{name} is only a default here, and the flow that runs this one sets it too; rename one")
    if callers and context.teardown_line:
        context.line, context.command = context.teardown_line, "onFlowComplete"
        context.note("a sub-flow's teardown runs when the whole flow ends")


def _text(flow: Written, context: Context) -> str:
    heading = [f"Imported from the Maestro flow {context.file.name}."]
    heading += [
        f"Line {note.line}: `{note.command}` differs: {note.problem}." for note in context.notes if not note.blocks
    ]
    top = {name: value for name, value in flow.items() if value}
    return "".join(map(_comment, heading)) + _mapping(top)


def _mapping(written: Written) -> str:
    """As YAML. Lists of steps are written one by one, so that each can have its comment."""
    text = ""
    for name, value in written.items():
        if name in {"steps", *_HOOKS.values()} and value:
            text += f"{name}:\n" + textwrap.indent("".join(map(_step, value)), "  ")
        elif name != COMMENT:
            style = None if isinstance(value, dict | list) else False
            text += yaml.dump(
                plain({name: value}), default_flow_style=style, sort_keys=False, allow_unicode=True, width=2**31
            )
    return text


def _step(step: Written) -> str:
    names = [name for name in step if name != COMMENT]
    text = f"{names[0]}\n" if len(names) == 1 and names[0] in bare_steps() else _mapping(step)
    return (_comment(step[COMMENT]) if COMMENT in step else "") + "- " + textwrap.indent(text, "  ")[2:]


def _comment(text: str) -> str:
    return f"# {' '.join(''.join(c if c.isprintable() else ' ' for c in text).split())}\n"
