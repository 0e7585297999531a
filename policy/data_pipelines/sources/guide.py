"""GUIDE, and any data set with its columns."""

from collections.abc import Iterator
from pathlib import Path

from anyscreen.policy.data.guide import BoxFormat, from_row
from anyscreen.policy.data.rows import reading
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.samples import task_of
from anyscreen.policy.data_pipelines.sources.tables import records


def guide_samples(source: str, split: str, layout: BoxFormat) -> Iterator[Sample]:
    for record in records(source, split):
        with reading(record.place):
            sample = from_row(record.row, record.picture().png if record.pictured else b"", layout, record.place)
        own = {"task": task_of(sample), "labelled_by": Path(source).name}
        yield sample if record.row.get("sample") else sample.model_copy(update=own)  # an export comes back as it was
