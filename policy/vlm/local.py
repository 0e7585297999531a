"""Make a base model ready to run on the best hardware here."""

from anyscreen.policy.base import Policy
from anyscreen.policy.loading.errors import enough_memory
from anyscreen.policy.loading.hardware import best_device, running_dtype
from anyscreen.policy.vlm.bases import BaseModelSpec


def local_policy(name: str, base: BaseModelSpec) -> Policy:
    device = best_device()
    dtype = running_dtype(device, overflows=getattr(base.config, "quadrants", False))  # as RWKV does
    with enough_memory(f"{name} does not fit here. Choose a smaller model, or serve it from a larger machine."):
        learner = base.load(dtype)
        model = learner.merged().to(device)
        for parameter in model.parameters():  # not buffers: rotary frequencies must stay in float32
            parameter.data = parameter.data.to(dtype)
    if learner.kind == "hf":
        from anyscreen.policy.vlm.chat.policy import ChatPolicy

        return ChatPolicy(name, model, model.dialect)
    from anyscreen.policy.vlm.gridded.graphs import grapher_for
    from anyscreen.policy.vlm.gridded.policy import GriddedPolicy

    return GriddedPolicy(name, model, grapher_for(device))
