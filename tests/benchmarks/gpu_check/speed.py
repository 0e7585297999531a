"""A step's time against stock `generate`, and each stage's against the floor that the hardware sets."""

from collections import defaultdict
from statistics import median

import torch

from tests.benchmarks.gpu_check.bench import uses_graphs
from tests.benchmarks.gridded_speed import QUESTION, REPLY_TOKENS, page, steps

AIM = 2.5


def check(bench):
    policy, size = bench.policy(), bench.size
    model = policy.model
    model.banned[model.vocabulary.end] = True  # so that every answer has the same length, on both sides
    timings, same = steps(policy, size.screens[0], size.rounds)
    seconds = {name: median(times) for name, times in timings.items()}
    prompt = model.prompter.for_question(page(size.screens[0], 0, 0), QUESTION)
    flops, bandwidth = _ceilings(bench, model.language.dtype)
    floors = {stage: max(work / flops, moved / bandwidth) for stage, (work, moved) in _least(model, prompt).items()}
    ours = seconds["answer, cold"]
    return {
        "passed": uses_graphs(policy),
        "screen": size.screens[0],
        "images": len(prompt.views.images),
        "prompt_tokens": len(prompt.ids),
        "reply_tokens": REPLY_TOKENS,
        "median_seconds": seconds,
        "same_output": same,
        "times_generate": seconds["answer, generate"] / ours,
        "times_generate_with_one_tile_changed": seconds["answer, generate"] / seconds["answer, one tile changed"],
        "aim": AIM,
        "aim_met": seconds["answer, generate"] / ours >= AIM if size.name == "full" else None,
        "teraflops": flops / 1e12,
        "gigabytes_a_second": bandwidth / 1e9,
        "floor_seconds": sum(floors.values()),
        "times_floor": ours / sum(floors.values()),
        "stages": {name: {"seconds": time, "floor": floors.get(name)} for name, time in _stages(bench, policy).items()},
    }


def _ceilings(bench, dtype):
    """Operations and bytes a second, by a large product and a large copy. Zeros would be multiplied faster."""
    side = bench.size.matrix_side
    left, right = torch.randn(2, side, side, dtype=dtype, device=bench.device)
    source, copy = torch.randn(2, 8 * side * side, dtype=dtype, device=bench.device)

    def each(call):
        return min(bench.timed(lambda: [call() for _ in range(10)])[0] for _ in range(3)) / 10

    return 2 * side**3 / each(lambda: left @ right), 2 * source.nbytes / each(lambda: copy.copy_(source))


def _least(model, prompt):
    """The operations that each stage of an answer cannot do without, and the bytes that it must read."""

    def weights(*modules):
        return sum(weight.numel() for module in modules for weight in module.parameters())

    vision, text, each = model.encoder.tower.config, model.language.config, model.language.dtype.itemsize
    images, patches, tokens = len(prompt.views.images), model.encoder.side**2 + 1, len(prompt.ids)
    seeing = model.encoder.tower.encoder.layers[:-1]  # the last layer's output is not used
    encoder, projector, decoder = weights(*seeing), weights(model.projector), weights(model.language.layers)
    attention = 4 * text.num_hidden_layers * text.num_attention_heads * text.head_dim  # for a pair of tokens
    cache = 2 * text.num_hidden_layers * text.num_key_value_heads * text.head_dim * tokens
    fed, output = REPLY_TOKENS - 1, REPLY_TOKENS * weights(model.output)
    return {
        "encode": (images * patches * (2 * encoder + 4 * len(seeing) * patches * vision.hidden_size), encoder * each),
        "read": (
            2 * projector * images * model.prompter.image_tokens + tokens * (2 * decoder + attention * tokens / 2),
            (projector + decoder) * each,
        ),
        "decode": (fed * (2 * decoder + attention * tokens) + 2 * output, (fed * (decoder + cache) + output) * each),
    }


@torch.no_grad()
def _stages(bench, policy):
    """Where a cold answer's time goes. `cut` is the host's work on the screenshot."""
    model, slots, seconds = policy.model, policy.engine.slots, defaultdict(list)

    def timed(stage, call, *args):
        elapsed, result = bench.timed(call, *args)
        seconds[stage].append(elapsed)
        return result

    def cut(screen):
        prompt = model.prompter.for_question(screen, QUESTION)
        return prompt, prompt.views.keys

    def read(prompt, features):
        return slots.begin(model.embed(prompt, features), [])

    def decode(slot, state):
        for _ in range(REPLY_TOKENS - 1):
            state = slots.advance({slot: [int(model.output(state).argmax())]})[slot]
        return model.output(state)

    for number in range(bench.size.rounds):
        prompt, _ = timed("cut", cut, page(bench.size.screens[0], f"stage {number}", 0))
        slot, states = timed("read", read, prompt, timed("encode", model.encoder, prompt.views.images))
        timed("decode", decode, slot, states[-1])
    return {stage: median(times) for stage, times in seconds.items()}
