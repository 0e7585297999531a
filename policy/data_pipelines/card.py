"""The README of a sample folder, which the Hugging Face hub shows as its data set card."""

from collections import Counter
from pathlib import Path

from anyscreen.episodes.files import write_whole
from anyscreen.policy.data_pipelines.stats import DatasetStats

CARD_FILE = "README.md"
_LABELS = (
    "`tree`, `ocr` and `episode` answers were written by rule from a screen's elements, its OCR text or a recorded "
    "step. Model-labelled answers were checked for their form, not for their truth. A data set's name stands for "
    "its own labels, which keep their makers' credit and licence, as do the screenshots."
)


def write_card(stats: DatasetStats, folder: Path) -> None:
    """A README that is already there is kept."""
    parts = [
        "# Samples made by anyscreen",
        _table("Task", stats.samples),
        _table("Platform", stats.platforms),
        _table("Labels", stats.labelled_by),
        _LABELS,
        _table("Left out, because", stats.left_out, "Count") if stats.left_out else "",
    ]
    if not (folder / CARD_FILE).exists():
        write_whole(folder / CARD_FILE, ("\n\n".join(filter(None, parts)) + "\n").encode(errors="replace"))


def _table(heading: str, counts: Counter[str], unit: str = "Samples") -> str:
    rows = (f"| {name.replace('|', '/')} | {count:,} |" for name, count in counts.items())
    return "\n".join([f"| {heading} | {unit} |", "|---|---|", *rows])
