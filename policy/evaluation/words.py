"""Measures of short and free text."""

import re
import unicodedata

from anyscreen.devices.screen import Role
from anyscreen.policy.data_pipelines.tasks.wording import LETTERS, kind
from anyscreen.policy.loading.errors import needs_extra

MAX_WORDS = 400  # `rouge` recurses once for each word of both texts
_CLASS = re.compile(
    "|".join(rf"\b{kind(role).replace(' ', ' ?')}\b" for role in sorted(Role, key=len, reverse=True)), re.IGNORECASE
)


def same_text(given: str, right: str) -> bool:
    """An exact match, but for case, spacing, quotes around it and a full stop after it."""
    return _bare(given) == _bare(right)


def widget_class(answer: str) -> Role | None:
    """The class that an answer names, if it names just one."""
    named = {found.replace(" ", "").lower() for found in _CLASS.findall(answer)}
    return next((role for role in Role if named == {role.lower()}), None)


def yes_or_no(answer: str) -> str | None:
    found = re.match(r"\W*(yes|no)\b", answer, re.IGNORECASE)
    return found[1].capitalize() if found else None


def letter(answer: str) -> str | None:
    """The option that an answer chooses: its only or leading letter, or else the last one that stands by itself."""
    text = answer.strip()
    if found := re.fullmatch(r"\W*([A-Ha-h])\W*", text) or re.match(r"[(\[*]*([A-H])[.:)\]]", text):
        return found[1].upper()
    text = re.sub(r"(^|(?<=[.!?]\s))A(?= (?!is\b)[a-z])", "", text)  # the article
    alone = re.findall(r"[(\[]([A-H])[)\]]", text) or re.findall(r"(?<![\w'-])([A-H])(?![\w-])", text)
    return alone[-1] if alone else None


def lettered(options: object) -> str:
    """One option a line, as `A. text`, from a list or a mapping whose items may carry their letters already."""
    texts = list(options.values()) if isinstance(options, dict) else options
    if not isinstance(texts, list) or not 0 < len(texts) <= len(LETTERS):
        raise ValueError(f"options must list 1 to {len(LETTERS)} choices")
    pairs = zip(LETTERS, (" ".join(str(text).split()) for text in texts), strict=False)
    return "\n".join(f"{mark}. " + re.sub(rf"^[(\[]*{mark}[.:)\]]+ ", "", text) for mark, text in pairs)


def rouge(given: str, right: str) -> dict[str, float]:
    """ROUGE F scores from the package that VisualWebBench uses. It refuses texts with no words, which score 0."""
    with needs_extra("eval"):
        from rouge import Rouge

    texts = [" ".join(text.split()[:MAX_WORDS]) for text in (given, right)]
    scores = Rouge().get_scores(*texts)[0] if all(text.strip(". ") for text in texts) else None
    return {f"rouge_{n}": scores[f"rouge-{n}"]["f"] if scores else 0.0 for n in "l12"}


def _bare(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip(".").strip("\"'“”`").rstrip(". ")
