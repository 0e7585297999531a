"""ScreenSpot, v2 and Pro: point at what a command names."""

from collections.abc import Iterable, Iterator

from pydantic import AliasChoices, BaseModel, Field, FiniteFloat

from anyscreen.devices.screen import Box, Platform, Screen
from anyscreen.policy.base import Situation
from anyscreen.policy.data.guide import BoxOrder
from anyscreen.policy.data.rows import reading
from anyscreen.policy.data_pipelines.sources.tables import TableRow
from anyscreen.policy.evaluation.scores import Averages, QuestionResult, unit_of
from anyscreen.policy.evaluation.under_test import PolicyUnderTest
from anyscreen.policy.questions import Turn

AVERAGES: Averages = {"average": [("text", "accuracy"), ("icon", "accuracy")]}
_SYSTEMS: dict[str, tuple[str, Platform]] = {
    "ios": ("mobile", "iphone"),
    **dict.fromkeys(["android", "mobile"], ("mobile", "android")),
    **dict.fromkeys(["windows", "macos", "linux", "desktop"], ("desktop", "image")),
}


class _ScreenSpotRow(BaseModel):
    instruction: str
    bbox: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
    kind: str = Field(validation_alias=AliasChoices("data_type", "ui_type"))
    system: str = Field(validation_alias=AliasChoices("data_source", "platform"))


def run_screenspot(
    tested: PolicyUnderTest, rows: Iterable[TableRow], order: BoxOrder | None = None
) -> Iterator[QuestionResult]:
    """A reply that names no place is a miss."""
    for table_row in rows:
        with reading(table_row.place):
            row = _ScreenSpotRow.model_validate(table_row.row)
            group, platform = _SYSTEMS.get(row.system.strip().lower(), ("web", "web"))  # the rest are kinds of site
            screen = table_row.picture().screen(platform)
            original = "img_filename" in table_row.row and "ui_type" not in table_row.row
            right = _box(row.bbox, order or ("xywh" if original and max(row.bbox) > 1 else "xyxy"), screen)
        if tested.acts:
            reply = tested.act(Situation(row.instruction, screen, allowed=frozenset({"tap", "give_up"})))
        else:
            reply = tested.ask(screen, Turn(question=f"Give the box to tap for this command: {row.instruction}"))
        yield QuestionResult(
            row.kind.strip().lower(),
            group,
            unit_of(screen),
            {"accuracy": reply.hits(right)},
            question=row.instruction,
            expected=f"a point in {[round(edge) for edge in right]}",
            got=reply.text,
            screen=screen,
            right_boxes=[right],
            given_boxes=reply.boxes[:1],
            also="every row",
        )


def _box(edges: tuple[float, float, float, float], order: BoxOrder, screen: Screen) -> Box:
    across, down = (screen.width, screen.height) if max(edges) <= 1 else (1, 1)
    x0, y0, x1, y1 = (edge * side for edge, side in zip(edges, (across, down) * 2, strict=True))
    box = Box(x0, y0, x0 + x1, y0 + y1) if order == "xywh" else Box(x0, y0, x1, y1)
    if box.width < 0 or box.height < 0 or box.x0 > screen.width or box.y0 > screen.height:
        raise ValueError(f"read as {order}, the box {list(edges)} is not on the picture; see --box-order")
    return box
