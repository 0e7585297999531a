"""Our cache and graphs, in 32 and in 16 bits, against transformers' plain pass in float32."""

import torch

from anyscreen.policy.vlm.gridded.slots import CacheSlots
from tests.benchmarks.gridded_speed import step

LIMIT_32, LIMIT_16 = 1e-3, 0.1
"""Rounding gives about 1e-6 and 0.04 at the full depth. The first finds a wrong mask, and the second a wrong cast."""
FEEDS = [[[40], [41, 42, 43, 44, 45, 46], [47, 48]], [[49, 50], [51], [52]]]
"""Two steps of three prompts. One feed is wider than a graph."""


@torch.no_grad()
def check(bench):
    exact, half = bench.policy("fp32"), bench.policy()
    prompts = [exact.model.prompter.for_action(step(bench.screen(number))) for number in range(3)]
    wanted = _plain(exact.model, prompts)
    errors, graphed = {}, True
    for name, policy in {"fp32": exact, bench.precision: half}.items():
        got, slots = _cached(policy, prompts)
        errors[name] = float(((got.float() - wanted).norm(dim=1) / wanted.norm(dim=1)).max())
        graphed &= bool(slots.graphs)
    passed = errors["fp32"] < LIMIT_32 and errors[bench.precision] < LIMIT_16 and graphed
    return {"passed": passed, "relative_error": errors, "graphs": graphed}


def _embedded(model, prompt, more=()):
    return model.embed(prompt, model.encoder(prompt.views.images), more)


def _plain(model, prompts):
    """The state after each prompt, then after each of its feeds."""
    states = []
    for prompt, first, second in zip(prompts, *FEEDS, strict=True):
        embedded = _embedded(model, prompt, first + second)[None]
        read = model.language(inputs_embeds=embedded, use_cache=False).last_hidden_state[0]
        states.append(read[[len(prompt.ids) - 1, -len(second) - 1, -1]])
    return torch.stack(states, 1).flatten(0, 1)


def _cached(policy, prompts):
    capacity = 2 ** (max(len(prompt.ids) for prompt in prompts) + 16).bit_length()
    slots, taken, states = CacheSlots(policy.model.language, 4, capacity, policy.engine.grapher), [], []
    for prompt in prompts:
        slot, read = slots.begin(_embedded(policy.model, prompt), taken)
        taken.append(slot)
        states.append(read[-1])
    for feeds in FEEDS:
        last = slots.advance(dict(zip(taken, feeds, strict=True)))
        states += [last[slot] for slot in taken]
    return torch.stack(states), slots
