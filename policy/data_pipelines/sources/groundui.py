"""GroundUI: commands, each with the box to tap."""

from collections.abc import Iterator

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from anyscreen.devices.actions import Tap
from anyscreen.devices.screen import Box, Element, Platform, Role
from anyscreen.policy.data.rows import reading
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.cleaning import Dropped, clipped
from anyscreen.policy.data_pipelines.sources.tables import records
from anyscreen.policy.data_pipelines.stats import DatasetStats


class _GroundUiRow(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    instruction: str = Field(min_length=1)
    bbox: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
    source: str = ""
    platform: str = ""
    image_path: str = ""


def groundui_samples(source: str, split: str, stats: DatasetStats) -> Iterator[Sample]:
    """Rows that GroundUI took from ScreenSpot are left out, or training on it would spoil that benchmark."""
    for table_row in records(source, split):
        with reading(table_row.place):
            row = _GroundUiRow.model_validate(table_row.row)
            if "screenspot" in row.source.lower():
                stats.leave_out(Dropped("the row is from ScreenSpot"))
                continue
            platform: Platform = "web" if row.platform.strip().lower() == "web" else "image"
            screen = table_row.picture().screen(platform)
        if box := clipped(Box(*row.bbox), screen):
            yield Sample(
                screen=screen,
                episode=row.image_path or table_row.place,
                app=row.source,
                goal=row.instruction,
                action=Tap(target=Element(role=Role.BUTTON, box=box, tappable=True)),
                task="simple_interaction",
                labelled_by="GroundUI",
            )
        else:
            stats.leave_out(Dropped("no box is on the screen"))
