"""`anyscreen init`."""

import json
import os
from enum import StrEnum
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import output
from anyscreen.agent.flows.site import checked_base_url, origin_of
from anyscreen.devices import InputError
from anyscreen.episodes.files import cannot_write


class Ci(StrEnum):
    github = "github"
    gitlab = "gitlab"
    none = "none"


_JOBS = {Ci.github: ".github/workflows/anyscreen.yml", Ci.gitlab: ".gitlab/anyscreen.yml"}


def register(app: typer.Typer) -> None:
    app.command("init")(init)


def init(
    base_url: Annotated[str, typer.Argument(help="Where the application runs.")] = "http://localhost:3000",
    ci: Annotated[Ci, typer.Option(help="Which service to write a job for.")] = Ci.github,
) -> None:
    """Begin a suite in this folder: a project file, a first flow and a CI job. No file is overwritten."""
    from anyscreen.agent.flows.json_schema import schema_text
    from anyscreen.agent.flows.project_schema import ProjectFile
    from anyscreen.agent.flows.schema import Flow

    if "@" in origin_of(base_url := checked_base_url(base_url)):
        raise InputError("The address holds a user name or a password, and this file is for committing. Leave it out.")
    here = Path.cwd()
    top = next((folder for folder in (here, *here.parents) if os.path.lexists(folder / ".git")), here)
    folder = here.relative_to(top)
    values = {
        "BASE_URL": base_url,
        "FOLDER": folder,
        "RESULTS": folder / "results",
        "JUNIT": folder / "results/junit.xml",
    }

    def starter(name: str) -> str:
        text = (files("anyscreen.agent.cli") / "starter" / f"{name}.txt").read_text("utf-8")
        for mark, value in values.items():
            text = text.replace(f"@{mark}@", json.dumps(value.as_posix() if isinstance(value, Path) else value))
        return text

    texts = {
        Path("anyscreen.yml" if os.path.lexists("anyscreen.yml") else "anyscreen.yaml"): starter("anyscreen.yaml"),
        Path("flows/first.yaml"): starter("first.yaml"),
        Path(".anyscreen/.gitignore"): starter("gitignore"),
        Path(".anyscreen/flow.schema.json"): schema_text(Flow),
        Path(".anyscreen/project.schema.json"): schema_text(ProjectFile),
    }
    if ci in _JOBS:
        texts[Path(os.path.relpath(top / _JOBS[ci]))] = starter(f"{ci}.yml")
    for path, text in texts.items():
        output.results.print(output.literal(f"{'wrote' if _create(path, text) else 'kept '} {path.as_posix()}"))
    output.say("Start the application, and run `anyscreen test`.")


def _create(path: Path, text: str) -> bool:
    if os.path.lexists(path):
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise cannot_write(path, error) from error
    return True
