"""Make a base model ready to run on the best hardware here."""

from anyscreen.policy.base import Policy
from anyscreen.policy.tuning.bases import Base
from anyscreen.policy.weights.errors import enough_memory
from anyscreen.policy.weights.hardware import best_device, best_dtype


def local_policy(name: str, base: Base) -> Policy:
    device = best_device()
    dtype = best_dtype(device)
    with enough_memory(f"{name} does not fit here. Choose a smaller model, or serve it from a larger machine."):
        learner = base.load(dtype)
        model = learner.merged().to(device)
        for parameter in model.parameters():  # not buffers: rotary frequencies must stay in float32
            parameter.data = parameter.data.to(dtype)
    if learner.kind == "hf":
        from anyscreen.policy.hosted.chat import ChatPolicy

        return ChatPolicy(name, model, model.dialect)
    from anyscreen.policy.gridded.policy import GriddedPolicy

    return GriddedPolicy(name, model, compiler="inductor" if device.type == "cuda" else None)
