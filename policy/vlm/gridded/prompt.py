"""Lay out a prompt: the images, the task, the history, then the elements. Training and running both come here.

A recurrent model is told the task and the history before the image, so that its state after them serves the next step.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Box, Screen
from anyscreen.policy.base import Situation
from anyscreen.policy.loading.text import Vocabulary
from anyscreen.policy.questions import Turn, scaled
from anyscreen.policy.vlm.gridded.config import GriddedConfig
from anyscreen.policy.vlm.gridded.views import Views, cut, quarter
from anyscreen.policy.vlm.listing import element_line, history_lines, likeliest

IMAGE, REGION = -1, -2
"""Stand-ins among the token ids, for the model to replace."""

_SLOT = "@@@"
_AROUND_IMAGE = "<fake_token_around_image>"


@dataclass
class Prompt:
    ids: list[int]
    views: Views
    regions: list[tuple[float, ...]] = field(default_factory=list)
    """The box of each `REGION`, as fractions of the screen."""
    listed: list[int] = field(default_factory=list)
    """The screen's index of each listed element, whose line starts and ends at these positions:"""
    line_starts: list[int] = field(default_factory=list)
    line_ends: list[int] = field(default_factory=list)
    rests: tuple[int, ...] = ()
    """The lengths at which a later prompt is likely to part from this one."""

    def add_region(self, box: Box, screen: Screen) -> None:
        if self.views.images:
            sides = (screen.width, screen.height) * 2
            self.regions.append(tuple(min(max(edge / side, -1), 2) for edge, side in zip(box, sides, strict=True)))
            self.ids.append(REGION)


class Prompter:
    def __init__(
        self, config: GriddedConfig, words: Vocabulary, cell: int, image_tokens: int, context: int, recurrent: bool
    ) -> None:
        self.config, self.words, self.cell, self.image_tokens = config, words, cell, image_tokens
        self.recurrent = recurrent
        self.reply_room = 2 * config.max_text + 128
        self.room = context - self.reply_room
        self.opening, self.closing, self.next_turn = _chat_frame(words)

    def views(self, screen: Screen) -> Views:
        if not screen.image:
            return Views()
        if self.config.quadrants:
            return quarter(screen.picture(), self.cell)
        return cut(screen.picture(), self.cell, self.config.grid_limit)

    def for_action(self, situation: Situation, *, include: Sequence[int] = ()) -> Prompt:
        """List as many elements as fit, among them those to `include`."""
        views = self.views(situation.screen)
        told = [f"Task: {situation.goal}", *history_lines(situation)]
        start = list(self.opening)
        if self.recurrent:
            start += [token for line in told for token in self.words.text(f"{line}\n")]
            told = told[:1]  # said again, since it has faded by the end of the image
        rests = (len(start),)
        start += self._images(views) + self.words.text("\n".join([*told, "Elements:\n"]))
        wanted = likeliest(situation, self.config.max_elements)
        wanted = list(dict.fromkeys([*include, *wanted]))[: len(wanted)]
        while True:
            prompt = Prompt(list(start), views, listed=sorted(wanted), rests=rests)
            for index in prompt.listed:
                element = situation.screen.elements[index]
                prompt.line_starts.append(len(prompt.ids))
                prompt.add_region(element.box, situation.screen)
                prompt.ids += self.words.text(element_line(element)) + self.words.text("\n")
                prompt.line_ends.append(len(prompt.ids) - 1)
            prompt.ids += self.closing
            if len(prompt.ids) <= self.room or not wanted:
                return self.checked(prompt)
            wanted = wanted[: len(wanted) * 3 // 4]

    def for_question(self, screen: Screen, turn: Turn) -> Prompt:
        views = self.views(screen)
        start = self.opening + self._images(views)
        prompt = Prompt(start, views, rests=(len(start),))
        self.add_question(prompt, screen, turn)
        return self.checked(prompt)

    def add_question(self, prompt: Prompt, screen: Screen, turn: Turn) -> None:
        if turn.region:
            prompt.ids += self.words.text(f"Region {scaled(turn.region, screen)} ")
            prompt.add_region(turn.region, screen)
            prompt.ids += self.words.text("\n")
        prompt.ids += self.words.text(turn.question) + self.closing

    def checked(self, prompt: Prompt) -> Prompt:
        if len(prompt.ids) > self.room:
            raise InputError(
                f"The prompt takes {len(prompt.ids):,} tokens and the model has room for {self.room:,}. "
                "Shorten the text, or train with a lower --grid-limit."
            )
        return prompt

    def _images(self, views: Views) -> list[int]:
        """SmolVLM was aligned with a marker before each image. Other models get a line for each row of tiles."""
        marked = _AROUND_IMAGE in self.words.controls
        ids: list[int] = []
        for index in range(views.shown):
            row, column = divmod(index, views.columns)
            overview = index == views.shown - 1
            before = "\n\n" if overview and index else "\n" if row and not column else ""
            if marked:
                before += _AROUND_IMAGE + ("<global-img>" if overview else f"<row_{row + 1}_col_{column + 1}>")
            ids += self.words.markup(before) + [IMAGE] * self.image_tokens
        return ids + self.words.markup(_AROUND_IMAGE if marked and views.images else "\n")


def _chat_frame(words: Vocabulary) -> tuple[list[int], list[int], list[int]]:
    """The tokens before a user's turn, after it, and between the end of an answer and the next turn."""
    tokenizer = words.tokenizer
    if not tokenizer.chat_template:  # Vicuna's
        return words.markup(f"{tokenizer.bos_token or ''}USER:"), words.markup("\nASSISTANT:"), words.markup("USER:")
    turns = [{"role": role, "content": _SLOT} for role in ("user", "assistant", "user")]
    chat = tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True)
    opening, _, between, closing = chat.split(_SLOT)
    return (
        words.markup(opening.rstrip(" ")),
        words.markup(closing),
        words.markup(between.removeprefix(tokenizer.eos_token)),
    )
