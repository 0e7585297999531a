"""GUI-World: questions about screen recordings, put to a policy as one sheet of keyframes."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from PIL import Image

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import local_path
from anyscreen.policy.data.rows import Row, as_row, json_lines, reading
from anyscreen.policy.data_pipelines.drawing import contact_sheet
from anyscreen.policy.data_pipelines.source_files import Picture, relative
from anyscreen.policy.data_pipelines.sources.tables import hub_id
from anyscreen.policy.evaluation.judge import Judge
from anyscreen.policy.evaluation.scores import OUT_OF_FIVE, Averages, QuestionResult
from anyscreen.policy.evaluation.under_test import PolicyUnderTest, in_context
from anyscreen.policy.evaluation.words import letter, lettered
from anyscreen.policy.questions import Turn

SCENARIOS = ("IOS", "android", "website", "software", "multi", "XR")
MAX_FRAMES = 10
_FREE = ("caption", "description", "static qa", "sequential-qa", "prediction", "conversation")
_CHOICES = ("mcqa", "reasoning")
AVERAGES: Averages = {
    "free answers": [(task, OUT_OF_FIVE) for task in _FREE],
    "multiple choice": [(task, "accuracy") for task in _CHOICES],
}
_OPENING = "These are numbered frames of one screen recording, in order."
_DESCRIBE = "Describe in detail what happens in the recording."

Fetch = Callable[[str], Path]
"""Turns a path in the data set into a file here."""


def fetcher(source: str) -> Fetch:
    """From the hub, only the videos that are asked about are downloaded."""
    if (folder := local_path(source)).is_dir():
        return lambda name: folder / relative(name)
    repository = hub_id(source)

    def download(name: str) -> Path:
        from huggingface_hub import hf_hub_download

        try:
            return Path(hf_hub_download(repository, relative(name).as_posix(), repo_type="dataset"))
        except OSError as error:
            problem = str(error).strip().partition("\n")[0][:200]
            raise InputError(f"Cannot fetch {name} from {source}: {problem} Check the id and the network.") from error

    return download


def run_guiworld(
    tested: PolicyUnderTest, judge: Judge, fetch: Fetch, scenario: str, limit: int | None
) -> Iterator[QuestionResult]:
    for place, row in islice(json_lines(fetch(f"Annotation/benchmark/{scenario}.jsonl")), limit):
        with reading(place):
            name, questions = str(row["video_path"]), list(_questions(row))
            marked = [int(as_row(keyframe)["frame"]) for keyframe in row.get("keyframes") or []]
            video = fetch(name)
        frames = keyframes(video, marked)
        screen = Picture.of(contact_sheet(frames, [str(number + 1) for number in range(len(frames))])).screen("image")
        for task, turn in questions:
            got = tested.ask(screen, Turn(question=f"{_OPENING}\n{turn.question}")).text
            scores = {"accuracy": letter(got) == turn.answer} if task in _CHOICES else {}
            result = QuestionResult(
                task, scenario.lower(), name, scores, turn.question, turn.answer, got, screen=screen
            )
            yield result if scores else judge.by_text(result)


def keyframes(video: Path, marked: list[int]) -> list[Image.Image]:
    """The first ten marked frames, or else ten spread evenly. Frames are counted by reading: headers can be wrong."""
    import cv2

    def opened() -> "cv2.VideoCapture":
        return cv2.VideoCapture(str(video.absolute()))

    count, capture = 0, opened() if video.is_file() else None
    while capture and capture.grab():
        count += 1
    if not count:
        raise InputError(f"Cannot read {video} as a video. Download it again.")
    evenly = [(count - 1) * step // (MAX_FRAMES - 1) for step in range(MAX_FRAMES)]
    wanted = list(dict.fromkeys(min(max(index, 0), count - 1) for index in marked or evenly))[:MAX_FRAMES]
    frames, capture = {}, opened()
    for index in range(max(wanted) + 1):
        if capture.grab() and index in wanted:
            frames[index] = Image.fromarray(cv2.cvtColor(capture.retrieve()[1], cv2.COLOR_BGR2RGB))
    return [frames[index] for index in wanted]


def _questions(row: Row) -> Iterator[tuple[str, Turn]]:
    if "caption" in row:
        yield "caption", Turn(question="Write a short caption for the recording.", answer=row["caption"])
    for key in ("description1", "description2"):
        if key in row:
            yield "description", Turn(question=_DESCRIBE, answer=row[key])
    for task in ("static qa", "sequential-qa", "prediction"):
        if task in row:
            pair = as_row(row[task])
            yield task, Turn(question=pair["question"], answer=str(pair["answer"]))
    for task in _CHOICES:
        if task in row:
            yield task, _choice(as_row(row[task]))
    if "conversation" in row:
        talk = as_row(row["conversation"])
        first, second = (Turn(question=talk[f"user {n}"], answer=talk[f"assistant {n}"]) for n in (1, 2))
        yield "conversation", first
        yield "conversation", Turn(question=in_context([first], second.question), answer=second.answer)


def _choice(asked: Row) -> Turn:
    """The right answer is a letter, an option's words, or both."""
    options, answer = lettered(asked["options"]), str(asked["correct answer"]).strip()
    by_words = (line[0] for line in options.split("\n") if line[3:].casefold() == answer.casefold())
    if not (right := next(by_words, None) or letter(answer)):
        raise ValueError(f"the correct answer {answer[:60]!r} is none of the options")
    return Turn(question=f"{asked['question']}\n{options}\nAnswer with its letter.", answer=right)
