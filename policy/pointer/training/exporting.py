"""Write the networks' graphs after a change to one of them: `python -m anyscreen.policy.pointer.training.exporting`."""

from collections.abc import Callable
from dataclasses import fields

import torch
from torch import Tensor, nn
from torch.export import Dim

from anyscreen.policy.pointer.encoder import WIDTH
from anyscreen.policy.pointer.graph import GRAPHS, WEIGHT_PREFIX
from anyscreen.policy.pointer.network import Batch, IconNet, PointerNet
from anyscreen.policy.pointer.signature import Signature
from anyscreen.policy.pointer.vision.icons import SIDE

_Sides = tuple[int | str, ...]  # a side that varies is given by name
_SAMPLE_SIZES = {"words": 9, "past": 5, "elements": 7, "inks": 3, "names": 11}
_SITUATION: dict[str, _Sides] = {
    "word_meanings": ("words", WIDTH),
    "words": ("words", "names"),
    "clauses": ("words",),
    "past_meanings": ("past", WIDTH),
    "past": ("past", "names"),
    "past_words": ("past", "words"),
    "element_meanings": ("elements", WIDTH),
    "elements": ("elements", "names"),
    "pairs": ("elements", "words", "names"),
    "named": ("elements", "words"),
    "is_past": ("past",),
    "row": (1,),
}


class _Pointing(PointerNet):
    """One situation in, and the chances of the actions, of the scrolls, and of the ends of `row`'s text out."""

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:  # type: ignore[override]
        given = dict(zip(_SITUATION, inputs, strict=True))
        given |= {
            f"is_{item}": torch.ones_like(given[f"{item}s"][:, 0], dtype=torch.bool) for item in ("word", "element")
        }
        given["is_past"] = given["is_past"] > 0
        batch = Batch(**{field.name: given[field.name][None] for field in fields(Batch)})
        reading = super().forward(batch)
        ends = self.span(reading, batch, torch.zeros(1, dtype=torch.long), given["row"].long())
        return reading.actions[0].softmax(0), reading.scrolls[0].softmax(0), ends[0].softmax(0)


class _Naming(IconNet):
    def forward(self, ink: Tensor) -> Tensor:
        return super().forward(ink).softmax(1)


class _Weightless(nn.Module):
    """Takes a network's weights as its first inputs."""

    def __init__(self, net: nn.Module, names: list[str]) -> None:
        super().__init__()
        self._hidden, self._names = [net], names  # in a list, so that the exporter does not store its weights

    def forward(self, inputs: list[Tensor]) -> object:
        weights = dict(zip(self._names, inputs, strict=False))
        return torch.func.functional_call(self._hidden[0], weights, tuple(inputs[len(weights) :]))


def export(name: str, build: Callable[[int], nn.Module], inputs: dict[str, _Sides]) -> None:
    """`build` makes the network for so many names of features and outputs. The graph takes any number of each."""
    net, wider = build(_SAMPLE_SIZES["names"]), build(_SAMPLE_SIZES["names"] + 1).state_dict()
    weights = {key: value for key, value in net.state_dict().items() if value.is_floating_point()}
    samples = [torch.zeros([_SAMPLE_SIZES[s] if isinstance(s, str) else s for s in sides]) for sides in inputs.values()]
    varying = [
        *(
            {axis: Dim.DYNAMIC for axis, s in enumerate(w.shape) if s != wider[key].shape[axis]}
            for key, w in weights.items()
        ),
        *({axis: Dim.DYNAMIC for axis, s in enumerate(sides) if isinstance(s, str)} for sides in inputs.values()),
    ]
    samples, slots = [*weights.values(), *samples], [*(WEIGHT_PREFIX + key for key in weights), *inputs]
    module = _Weightless(net.eval(), list(weights)).eval()
    program = torch.onnx.export(module, (samples,), input_names=slots, dynamic_shapes=(varying,), verbose=False)
    assert program
    graph = program.model.graph
    for part in [graph, *graph, *graph.inputs, *(value for node in graph for value in node.outputs)]:
        part.metadata_props.clear()  # stack traces, with the paths of whoever exported it
    program.save(GRAPHS / f"{name}.onnx", external_data=False)


if __name__ == "__main__":
    export(
        "pointer",
        lambda names: _Pointing(Signature(**dict.fromkeys(Signature.model_fields, ("",) * names))),
        _SITUATION,
    )
    export("icon", _Naming, {"inks": ("inks", SIDE, SIDE)})
