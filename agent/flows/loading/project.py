"""Find and load the project file, for one of its environments."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from anyscreen.agent.flows.generated import Seed, Variables, new_seed
from anyscreen.agent.flows.loading.checker import Checker, refuse_newer
from anyscreen.agent.flows.loading.document import Document, Place
from anyscreen.agent.flows.loading.load import SIGNED_OUT, Inherited, LoadedFlow, checked_role, plan_of
from anyscreen.agent.flows.loading.mistakes import mistakes, suggest
from anyscreen.agent.flows.loading.variables import bounded
from anyscreen.agent.flows.project_schema import PROJECT_VERSION, Defaults, Environment, ProjectFile
from anyscreen.agent.flows.schema import Flow, FlowStep
from anyscreen.agent.flows.site import checked_base_url, is_path, joined
from anyscreen.agent.safety.allow_list import AllowList
from anyscreen.agent.safety.confinement import allowed_address, inside
from anyscreen.devices.errors import InputError, explain
from anyscreen.policy.placeholders import fill

PROJECT_FILES = ("anyscreen.yaml", "anyscreen.yml")


@dataclass
class LoadedProject:
    """Without a file, it holds only what the command line gave."""

    seed: Seed
    """That of the values which are the same throughout a run."""
    variables: dict[str, str]
    """Those that override a flow's own."""
    inherited: Inherited
    path: Path | None = None
    root: Path | None = None
    environment: str = ""
    flows: list[Path] = field(default_factory=list)
    defaults: Defaults = field(default_factory=Defaults)
    made: dict[str, str] = field(default_factory=dict)
    """The unique and fake values in its variables."""
    setup: LoadedFlow | None = None
    teardown: LoadedFlow | None = None
    roles: dict[str, LoadedFlow] = field(default_factory=dict)

    @property
    def parts(self) -> list[LoadedFlow]:
        return [part for part in (self.setup, *self.roles.values(), self.teardown) if part]


def find_project(paths: Sequence[Path]) -> Path | None:
    """The nearest project file in or above these files and folders, within their repository."""
    found = {_nearest(Path(os.path.abspath(path))) for path in paths}  # noqa: PTH100  (a link is where it stands)
    if len(found) > 1:
        names = " and ".join(sorted(str(file or "no project") for file in found))
        raise InputError(f"These flows belong to {names}. Run them apart, or name one file with --project.")
    file = found.pop()
    return file.relative_to(Path.cwd()) if file and file.is_relative_to(Path.cwd()) else file


def _nearest(path: Path) -> Path | None:
    for folder in (path, *path.parents):
        if file := next(filter(os.path.isfile, (folder / name for name in PROJECT_FILES)), None):
            return file
        if os.path.lexists(folder / ".git"):
            break
    return None


def load_project(
    path: Path | None,
    *,
    environment: str | None = None,
    base_url: str | None = None,
    variables: Mapping[str, str] | None = None,
    secrets: Sequence[str] = (),
    root: Path | None = None,
    seed: Seed | None = None,
) -> LoadedProject:
    """The other arguments are the command line's, which override the file."""
    base_url = checked_base_url(base_url) if base_url is not None else ""
    given = {"base_url": base_url} if base_url else {}
    inherited = Inherited(given, secrets=dict.fromkeys(secrets, ""), base_url=base_url, moves_flows=bool(base_url))
    project = LoadedProject(seed or Seed(new_seed()), dict(variables or {}), inherited, path, root)
    if path:
        _Loader(project, path).load(environment)
    elif environment:
        raise InputError(
            f"There is no anyscreen.yaml to find the environment `{environment}` in. Run `anyscreen init`."
        )
    return project


def settings_of(given: Sequence[str], option: str, example: str) -> dict[str, str]:
    """The values of an option that takes NAME=VALUE."""
    for setting in given:
        if not re.match(r"[A-Za-z_][A-Za-z0-9_]*=", setting):
            raise InputError(f"{option} {setting!r} sets no variable. Write it like {option} {example}.")
    return dict(setting.split("=", 1) for setting in given)


def typed_defaults(given: Mapping[str, object]) -> Defaults:
    """Those from the command line or from code, which may name any file or server."""
    for name in given.keys() - Defaults.model_fields.keys():
        raise InputError(f"There is no setting `{name}`. {suggest(name, Defaults.model_fields)}")
    try:
        return Defaults.model_validate(given)
    except ValidationError as error:
        raise InputError(f"{explain(error).replace('Value error, ', '').rstrip('.')}.") from None


class _Loader:
    def __init__(self, project: LoadedProject, path: Path) -> None:
        self._project, self._document = project, Document(path)
        self._root = project.root = project.root or path.parent
        refuse_newer(self._document, "project file", PROJECT_VERSION)
        try:
            self._file = ProjectFile.model_validate(self._document.value)
        except ValidationError as error:
            raise mistakes(self._document, error, ProjectFile) from None

    def load(self, name: str | None) -> None:
        project, file, document = self._project, self._file, self._document
        with document.at(("environment",)):
            self._require_environment(file.environment)
        self._require_environment(name)
        project.environment = name or file.environment or ""
        layers: dict[Place, Environment] = {("environments", n): e for n, e in file.environments.items()}
        defaults = {place: self._defaults(layer, place) for place, layer in {(): file, **layers}.items()}
        chosen: dict[Place, Environment] = {p: e for p, e in layers.items() if p[1] == project.environment} | {(): file}
        project.defaults = defaults[()].overridden_by(defaults[next(iter(chosen))])
        self._inherit(chosen)
        with document.at(("flows",)):
            folders = [inside(self._root, document.path.parent, folder) for folder in file.flows]
            project.flows = [Path(os.path.relpath(folder)) for folder in folders]
        self._load_steps()

    def _require_environment(self, name: str | None) -> None:
        if name and name not in self._file.environments:
            fix = suggest(name, self._file.environments) or f"Add it to `environments` in {self._document.path}."
            raise InputError(f"There is no environment `{name}`. {fix}")

    def _defaults(self, layer: Environment, place: Place) -> Defaults:
        """Check an environment, also one that is not chosen. Put the project's folder before its paths."""
        folder, changes = self._document.path.parent, dict[str, Any]()
        if layer.base_url and "{{" not in layer.base_url:
            with self._document.at((*place, "base_url")):
                checked_base_url(layer.base_url)
        for name in layer.defaults.model_fields_set:
            with self._document.at((*place, "defaults", name)):
                value = getattr(layer.defaults, name)
                if isinstance(value, Path):
                    changes[name] = inside(self._root, folder, str(value))
                elif name == "role":
                    checked_role(value, tuple(self._file.roles))
                elif name == "allow":
                    AllowList(value)
                elif name in {"policy", "fallback"} and "://" in value:
                    raise InputError(f"Only the command line may name a policy's server. Give it with --{name}.")
                elif name in {"policy", "fallback"} and value != "pointer" and os.path.isdir(folder / value):  # noqa: PTH112
                    changes[name] = str(inside(self._root, folder, value))
        return layer.defaults.model_copy(update=changes)

    def _inherit(self, layers: Mapping[Place, Environment]) -> None:
        """`layers` are the chosen environment, and then the top of the file."""
        project, document = self._project, self._document
        checker = Checker(self._root, secrets=dict(project.inherited.secrets))
        values = Variables(project.variables, project.seed)
        for place, layer in layers.items():
            checker.secrets |= {name: document.where((*place, "secrets", n)) for n, name in enumerate(layer.secrets)}
        for place, layer in layers.items():
            for name, text in layer.vars.items():
                with document.at((*place, "vars", name)):
                    checker.require(text, {*values, *checker.secrets})
                    values.provide_for(text)
                    values.setdefault(name, bounded(fill(text, values)))
            project.variables |= {name: values[name] for name in layer.vars if place}
        base_url, device = project.inherited.base_url, ""
        for place, layer in layers.items():
            if layer.base_url and not base_url:
                with document.at((*place, "base_url")):
                    checker.require(layer.base_url, values)
                    base_url = checked_base_url(fill(layer.base_url, values))
        for place, layer in layers.items():
            if layer.defaults.device and not device:
                with document.at((*place, "defaults", "device")):
                    device = self._device(fill(layer.defaults.device, values), base_url)
        project.made, project.defaults = values.made, project.defaults.model_copy(update={"device": device or None})
        shared = {name: value for name, value in values.items() if name not in values.made}
        project.inherited = replace(
            project.inherited,
            variables=({"base_url": base_url} if base_url else {}) | shared,
            secrets=checker.secrets,
            base_url=base_url,
            device=device,
            timeout=project.defaults.timeout,
            roles=tuple(self._file.roles),
            role=project.defaults.role or SIGNED_OUT,
        )

    def _device(self, address: str, base_url: str) -> str:
        if base_url and is_path(address):
            return joined(base_url, address)
        return allowed_address(address, self._root, self._document.path.parent)

    def _load_steps(self) -> None:
        project, file = self._project, self._file
        before = {*project.inherited.variables, *project.variables}
        names = set(before)
        project.setup = self._part("set-up", ("setup",), file.setup, names)
        project.inherited = replace(project.inherited, set_up=frozenset(names - before))
        project.teardown = self._part("teardown", ("teardown",), file.teardown, set(names))
        for role, steps in file.roles.items():
            if role == SIGNED_OUT:
                raise self._document.error(self._document.line(("roles", role)), "`none` means signed out. Rename it.")
            if part := self._part(f"sign-in as {role}", ("roles", role), steps, set(names)):
                project.roles[role] = part

    def _part(self, name: str, place: Place, steps: list[FlowStep], names: set[str]) -> LoadedFlow | None:
        """Some of the file's steps, as a flow."""
        project, document, is_teardown = self._project, self._document, place == ("teardown",)
        checker = Checker(self._root, secrets=dict(project.inherited.secrets))
        checker.check_steps(document, steps, place, names, (document.path.resolve(),), 1)
        for path in (path for path, flow in checker.included.items() if flow.teardown and not is_teardown):
            problem = f"The teardown of {path.name} would run before any flow. Move it to this file's `teardown`."
            raise document.error(document.line(place), problem)
        flow = Flow.model_construct(steps=[], teardown=steps) if is_teardown else Flow.model_construct(steps=steps)
        plan = plan_of(
            document.path, flow, {**project.inherited.variables, **project.variables}, checker, project.inherited
        )
        return replace(plan, part=name, included=set(checker.included)) if steps else None
