"""The description of a folder that `train` wrote. It is read without loading torch."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from anyscreen.devices.errors import InputError, explain, refuse_newer
from anyscreen.devices.screen import Frozen
from anyscreen.episodes.files import read_text
from anyscreen.policy.loading.links import inside

FORMAT = 1
CARD_FILE = "policy.json"
WEIGHTS_FILE = "policy.safetensors"


class ModelCard(Frozen):
    """How to build the base model that the folder's weights are laid over."""

    format: int = FORMAT
    kind: Literal["gridded", "hf"]
    config: dict[str, Any]
    lora_rank: int = Field(default=0, ge=0, le=1024)


def read_card(folder: Path) -> ModelCard:
    file = inside(folder, CARD_FILE)
    try:
        fields = json.loads(read_text(file, max_bytes=1_000_000))
        refuse_newer(fields, FORMAT, file)
        return ModelCard.model_validate(fields)
    except (ValueError, RecursionError) as error:
        raise damaged(file, error) from error


def damaged(file: Path, why: Exception | str) -> InputError:
    detail = explain(why) if isinstance(why, ValueError | RecursionError) else why
    return InputError(f"{file} is damaged ({detail}). Restore it from a copy, or train again into a new folder.")
