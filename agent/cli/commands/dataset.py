"""`anyscreen dataset`."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import InputError, connect
from anyscreen.devices.folders import home_folder
from anyscreen.devices.registry import checked_platform
from anyscreen.policy import load_policy

if TYPE_CHECKING:
    from anyscreen.policy.data.samples import Sample
    from anyscreen.policy.data_pipelines.stats import DatasetStats

_PROGRESS_SECONDS = 15
_SOURCES_HELP = "Episode folders, step files, screenshots or folders of them, rico:FOLDER or webui:FOLDER."
_TASKS_HELP = (
    "Tasks, or the groups elementary, advanced, visual and all. By default elementary; with a teacher, advanced too."
)

Layout = Literal["guide", "groundui", "spotlight", "mind2web", "androidcontrol"]
Out = Annotated[Path, typer.Option(help="A new sample folder, for `train` or for Hugging Face's `load_dataset`.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Make folders of training samples.")
    for command in (build, crawl, show, export):
        group.command()(command)
    group.command("import")(bring_in)
    app.add_typer(group, name="dataset")


def _choosing(text: str, *names: str, **limits: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Which screens", **limits)


def _platform(name: str | None) -> str | None:
    try:
        return name and checked_platform(name)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error


def build(
    sources: Annotated[list[str], typer.Argument(help=_SOURCES_HELP)],
    out: Out,
    tasks: Annotated[str | None, typer.Option(help=_TASKS_HELP)] = None,
    questions: Annotated[int, typer.Option(min=1, help="The most questions of one task about one screen.")] = 4,
    teacher: Annotated[str | None, typer.Option(help="A model that writes free answers, such as openai:MODEL.")] = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Screens at once, for a teacher behind an API.")] = 1,
    marks: Annotated[Path | None, typer.Option(help="Keep each screen's Set-of-Mark image in this folder.")] = None,
    layout_model: Annotated[str | None, typer.Option(help="A layout detector's hub id or folder.")] = None,
    ocr: Annotated[bool, typer.Option(help="Read the text of pictures, and of screens whose tree has none.")] = True,
    platform: Annotated[str | None, _choosing("Only this platform's.", callback=_platform)] = None,
    part: Annotated[Literal["train", "test"] | None, _choosing("Only the apps of this part.")] = None,
    test_share: Annotated[float, _choosing("The share of apps in the test part.", min=0, max=1)] = 0.2,
    any_language: Annotated[bool, _choosing("Keep screens with over 5% non-ASCII text.", "--any-language")] = False,
    limit: Annotated[int | None, _choosing("Only the first so many.", min=1)] = None,
    seed: int = 0,
    json: opt.Json = False,
) -> None:
    """Turn screens into the tasks of Ferret-UI 2 and RWKV-UI."""
    from anyscreen.policy.data_pipelines import build as making
    from anyscreen.policy.data_pipelines.sources.readers import list_screens
    from anyscreen.policy.data_pipelines.stats import DatasetStats
    from anyscreen.policy.data_pipelines.task_names import chosen_tasks
    from anyscreen.policy.data_pipelines.teacher import Teacher

    _check_new(out)
    recipe = making.Recipe(
        chosen_tasks(tasks, teacher=bool(teacher)), questions, seed, not any_language, ocr, marks=marks
    )
    if marks and marks.resolve().is_relative_to(out.resolve()):
        raise InputError("Images in a sample folder are taken for samples. Give --marks a folder outside --out.")
    if layout_model and "layout" not in recipe.tasks:
        raise InputError("--layout-model serves the layout task. Add `--tasks layout`.")
    screens = (
        listed
        for listed in list_screens(sources)
        if platform in {None, listed.platform} and part in {None, making.part_of(listed.app, test_share, seed)}
    )
    if teacher:
        recipe = replace(recipe, teacher=Teacher(load_policy(teacher)))
    if layout_model:
        from anyscreen.policy.data_pipelines.tasks.detector import LayoutDetector

        recipe = replace(recipe, detector=LayoutDetector(layout_model))
    stats = DatasetStats()
    _write_tasks(making.build(islice(screens, limit), recipe, stats, workers), stats, out, json, recipe.tasks)


def crawl(
    device: opt.DeviceOption,
    out: Annotated[Path | None, typer.Option(help="The folder to put the episode in.")] = None,
    max_actions: Annotated[int, typer.Option(min=1, help="Stop after this many.")] = 50,
    max_depth: Annotated[int, typer.Option(min=1, help="How many actions away from the first screen to go.")] = 3,
    avoid: Annotated[list[str] | None, typer.Option(help="Tap nothing with these words. Repeat it for more.")] = None,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
    json: opt.Json = False,
) -> None:
    """Gather an app's screens by following its links, tabs and rows, never through a risky action."""
    from anyscreen.agent.learning.crawl import Crawl

    with connect(device, web=opt.web_options(headed, viewport, preset, login_state)) as connected:
        walk = Crawl(connected, max_actions, max_depth, avoid or (), output.show_step)
        episode = walk.run(out or home_folder() / "crawls")
    output.say(f"{walk.screens} screens in {len(episode.steps)} actions. {episode.reason}")
    if json:
        output.print_json({"screens": walk.screens, "steps": len(episode.steps), "episode": str(episode.path)})
    else:
        output.results.print(output.literal(str(episode.path)))


def show(
    samples: Annotated[Path, typer.Argument(help="A sample folder.")],
    out: Annotated[Path | None, typer.Option("--out", "-o", help="The HTML file to write.")] = None,
    each: Annotated[int, typer.Option(min=1, help="Samples shown for each task and platform.")] = 6,
) -> None:
    """Write a page that shows some samples of each task, with their boxes drawn."""
    from anyscreen.policy.data_pipelines.gallery import Gallery
    from anyscreen.policy.data_pipelines.task_names import read_folder

    gallery, out = Gallery(each), out or home_folder() / "samples.html"
    for sample in read_folder(samples):
        gallery.add_sample(sample)
    gallery.write(out, f"Samples in {samples}")
    output.results.print(output.literal(str(out)))


def export(data: Annotated[list[Path], typer.Argument(help="Episode folders or step files.")], out: Out) -> None:
    """Write episodes as a Hugging Face data set with GUIDE's columns."""
    from anyscreen.policy.data.sources import read_samples

    _write(read_samples(data), out)


def bring_in(
    source: Annotated[str, typer.Argument(help="A data set's hub id or folder.")],
    out: Out,
    layout: Annotated[Layout, typer.Option("--format")] = "guide",
    split: str = "train",
    limit: Annotated[int | None, typer.Option(min=1, help="Take only this many rows.")] = None,
    rico: Annotated[Path | None, typer.Option(help="For spotlight: RICO's folder, if it is not the source.")] = None,
    box_column: str = "box",
    box_order: Literal["xyxy", "xywh"] = "xyxy",
    box_units: Literal["pixels", "fractions", "thousandths"] = "pixels",
    ocr: Annotated[bool, typer.Option(help="For guide: find the text that a click with no box names.")] = True,
    by_step: Annotated[bool, typer.Option(help="For androidcontrol: each step's instruction is its command.")] = False,
) -> None:
    """Read GUIDE or a data set with its columns, GroundUI, Spotlight, Mind2Web or AndroidControl."""
    from anyscreen.policy.data.guide import BoxFormat
    from anyscreen.policy.data_pipelines.source_files import existing_folder
    from anyscreen.policy.data_pipelines.sources.android_control import android_control_samples
    from anyscreen.policy.data_pipelines.sources.groundui import groundui_samples
    from anyscreen.policy.data_pipelines.sources.guide import guide_samples
    from anyscreen.policy.data_pipelines.sources.mind2web import mind2web_samples
    from anyscreen.policy.data_pipelines.sources.spotlight import spotlight_samples
    from anyscreen.policy.data_pipelines.stats import DatasetStats

    _check_new(out)
    stats = DatasetStats()
    if layout == "guide":
        samples = guide_samples(source, split, BoxFormat(box_column, box_order, box_units), ocr=ocr)
    elif layout == "mind2web":
        samples = mind2web_samples(source, split, stats)
    elif layout == "androidcontrol":
        samples = android_control_samples(source, split, stats, by_step=by_step)
    elif layout == "groundui":
        samples = groundui_samples(source, split, stats)
    else:
        folder = existing_folder(source, "Spotlight's data")
        samples = spotlight_samples(folder, existing_folder(rico or folder, "RICO"), split, stats)
    _write_tasks(islice(samples, limit), stats, out, json=False)
    if layout == "guide" and (asked := stats.samples["question"]):
        output.say(
            f"{asked:,} rows say too little for an action, such as where to click, and stay questions.", "yellow"
        )


def _check_new(out: Path) -> None:
    from anyscreen.policy.data.sample_set import ROWS_FILE

    if (out / ROWS_FILE).exists():
        raise InputError(f"{out} already holds samples. Choose another --out.")


def _write(samples: "Iterator[Sample]", out: Path) -> None:
    from anyscreen.policy.data.sample_set import write_samples

    _check_new(out)
    output.say(f"Wrote {write_samples(samples, out):,} samples to {out}.")


def _write_tasks(
    samples: "Iterator[Sample]", stats: "DatasetStats", out: Path, json: bool, wanted: tuple[str, ...] = ()
) -> None:
    from anyscreen.policy.data_pipelines.card import write_card

    def reporting() -> "Iterator[Sample]":
        last = time.monotonic()
        for sample in stats.counting(samples):
            yield sample
            if time.monotonic() - last > _PROGRESS_SECONDS:
                last = time.monotonic()
                output.say(f"{stats.samples.total():,} samples so far", "dim")

    first = next(made := reporting(), None)
    if first:
        _write(chain([first], made), out)
        write_card(stats, out)
    for task in wanted or stats.samples:
        output.say(f"{task:<19}{stats.samples[task]:>8,} samples {stats.questions[task]:>8,} questions")
    for line in [*(f"{count:,} left out: {why}" for why, count in stats.left_out.items()), *stats.problems]:
        output.say(line, "yellow")
    if not first:
        raise InputError("No sample could be made. Check the lines above, and the options that choose screens.")
    if json:
        output.print_json({"out": str(out)} | vars(stats))
