"""GUIDE, and any data set with its columns."""

from collections.abc import Iterator
from pathlib import Path

from anyscreen.policy.data.guide import BoxFormat, from_row
from anyscreen.policy.data.rows import reading
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.sources.tables import records
from anyscreen.policy.data_pipelines.task_names import task_of


def guide_samples(source: str, split: str, box_format: BoxFormat, *, ocr: bool = True) -> Iterator[Sample]:
    for table_row in records(source, split):
        with reading(table_row.place):
            image = table_row.picture().png if table_row.pictured else b""
            sample = from_row(table_row.row, image, box_format, table_row.place, ocr=ocr)
        own = {"task": task_of(sample), "labelled_by": ", ".join(filter(None, [Path(source).name, sample.labelled_by]))}
        yield sample if table_row.row.get("sample") else sample.model_copy(update=own)  # an export comes back as it was
