"""All that a run needs to go on, in one file that is replaced in one move."""

from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel

from anyscreen.devices.errors import InputError
from anyscreen.policy.loading.card import damaged
from anyscreen.policy.loading.overlay import lay_over, parsed_note, read_tensors, write_tensors
from anyscreen.policy.vlm.training.learner import Learner

FORMAT = 1
CHECKPOINT_FILE = "checkpoint.safetensors"


class Validation(BaseModel):
    step: int
    loss: float
    exact: float
    """The share of samples whose whole reply is right."""


class TrainingLog(BaseModel):
    """A run so far. There is one loss for each step taken."""

    format: int = FORMAT
    course: dict[str, Any]
    """The settings, the base model and the data's fingerprint."""
    losses: list[float] = []
    validations: list[Validation] = []


def save_checkpoint(file: Path, learner: Learner, optimizer: torch.optim.Optimizer, log: TrainingLog) -> None:
    tensors = {f"weights/{name}": weight for name, weight in learner.changed_weights().items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    write_tensors(file, tensors, {"record": log.model_dump_json()})


def load_checkpoint(
    file: Path, learner: Learner, optimizer: torch.optim.Optimizer, course: dict[str, Any]
) -> TrainingLog:
    tensors, metadata = read_tensors(file)
    log = parsed_note(metadata.get("record", ""), TrainingLog, FORMAT, file)
    if differing := [name for name in course if course[name] != log.course.get(name)]:
        raise InputError(
            f"{file} is from a run that differs in: {', '.join(differing)}. "
            "Repeat the first command to resume it, or choose another --out."
        )
    weights, states = {}, dict[int, dict[str, torch.Tensor]]()
    for key, tensor in tensors.items():
        match key.split("/"):
            case ["weights", name]:
                weights[name] = tensor
            case ["optimizer", index, name] if index.isdecimal():
                states.setdefault(int(index), {})[name] = tensor.clone()
    if weights.keys() != learner.changed_weights().keys():
        raise damaged(file, "some weights are missing")
    # The fused optimizer trusts these sizes.
    shapes = [parameter.shape for parameter in optimizer.param_groups[0]["params"]]
    for place, state in states.items():
        wanted = {"step": (), **dict.fromkeys(["exp_avg", "exp_avg_sq"], shapes[place])} if place < len(shapes) else {}
        if {name: tensor.shape for name, tensor in state.items()} != wanted:
            raise damaged(file, "the optimizer's state does not fit the weights")
    lay_over(learner.model, weights, file)
    optimizer.load_state_dict(optimizer.state_dict() | {"state": states})
    return log
