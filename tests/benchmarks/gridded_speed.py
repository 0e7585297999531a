"""The gridded model beside stock transformers with the same weights, and one client beside many.

python -m tests.benchmarks.gridded_speed smol --screen 1920x1080
python -m tests.benchmarks.gridded_speed gemma-2b --screen 1680x1008 --clients 16
"""

import random
import statistics
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

import torch
import typer
from PIL import Image, ImageDraw
from transformers import AutoModelForCausalLM, AutoModelForImageTextToText

from anyscreen.devices import Box, Element, Role, Screen
from anyscreen.devices.image import to_png
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.loading.hardware import SAFELY
from anyscreen.policy.questions import Turn
from anyscreen.policy.serving.app import Limits
from anyscreen.policy.serving.server import build_server, listen
from anyscreen.policy.vlm.bases import find_base
from anyscreen.policy.vlm.gridded.policy import GriddedPolicy
from anyscreen.policy.vlm.gridded.prompt import IMAGE
from anyscreen.policy.vlm.local import local_policy

QUESTION = Turn(question="What does this screen show?")
REPLY_TOKENS = 24
WORDS = ["Inbox", "Orders", "Settings", "Search", "Basket", "Help", "Profile", "Reports", "Export", "Save"]
_seeds = count()


def page(size, seed, clock):
    """Twenty buttons on a ground of its own. The clock is in the first tile, so none of the prompt can be reused."""
    dice, (width, height) = random.Random(seed), size
    picture = Image.new("RGB", size, tuple(dice.randint(200, 255) for _ in range(3)))
    draw, elements = ImageDraw.Draw(picture), []
    for n in range(20):
        x, y = (n % 5 + 0.2) * width / 5, (n // 5 + 0.3) * height / 4
        box, label = Box(x, y, x + width / 8, y + height / 12), dice.choice(WORDS)
        draw.rectangle(box, tuple(dice.randint(0, 150) for _ in range(3)))
        draw.text((x + 4, y + 4), label, "white", font_size=height // 30 + 1)
        elements.append(Element(role=Role.BUTTON, label=label, box=box, tappable=True))
    draw.text((1, 1), f"{clock:02}", "black", font_size=height // 30 + 1)
    return Screen(platform="web", width=width, height=height, image=to_png(picture), elements=tuple(elements))


def step(screen):
    return Situation("Open the settings", screen, allowed=frozenset({"tap", "scroll", "back"}))


class Stock:
    """`generate` on a second copy of the weights. SmolVLM is given pixels; a language model gets our embeddings."""

    def __init__(self, model):
        loader = AutoModelForImageTextToText if model.aligned else AutoModelForCausalLM
        self.model = model
        self.whole = loader.from_pretrained(model.config.language_model, dtype=model.language.dtype, **SAFELY)
        self.whole.to(model.language.device)

    @torch.no_grad()
    def ask(self, screen, turn):
        model, words = self.model, self.model.vocabulary
        prompt = model.prompter.for_question(screen, turn)
        if model.aligned:
            ids = [self.whole.config.image_token_id if token == IMAGE else token for token in prompt.ids]
            pixels = model.encoder.pixels(prompt.views.images)[None]
            inputs = {"input_ids": torch.tensor([ids], device=pixels.device), "pixel_values": pixels}
        else:
            ids, inputs = [], {"inputs_embeds": model.embed(prompt, model.encoder(prompt.views.images))[None]}
        rules = {
            "do_sample": False,
            "eos_token_id": words.end,
            "suppress_tokens": model.banned.nonzero()[:, 0].tolist(),
        }
        reply = self.whole.generate(**inputs, **rules, max_new_tokens=REPLY_TOKENS)[0, len(ids) :]
        return words.decode(reply[reply != words.end]).strip()


def steps(policy, size, rounds):
    """Return each way's seconds in each round, and whether all ways gave the same output."""
    stock, other = Stock(policy.model), GriddedPolicy("other", policy.model, policy.engine.grapher)
    on_gpu = policy.model.language.device.type == "cuda"
    # A CPU may be shared, so there the process's own time is taken. Every call ends by waiting for its result.
    clock, seconds, same = time.perf_counter if on_gpu else time.process_time, defaultdict(list), True

    def timed(name, call, *args):
        began = clock()
        result = call(*args)
        seconds[name].append(clock() - began)
        return result

    for _ in range(rounds + 2 * on_gpu):  # a GPU's first two make its graphs
        seed = next(_seeds)
        first, second = page(size, seed, 0), page(size, seed, 1)
        answer = timed("answer, generate", stock.ask, first, QUESTION)
        same &= answer == timed("answer, cold", policy.ask, first, QUESTION)
        action = timed("step, cold", other.decide, step(second)).action
        same &= answer == timed("answer, one tile changed", other.ask, first, QUESTION)
        same &= action == timed("step, one tile changed", policy.decide, step(second)).action
    return {name: times[-rounds:] for name, times in seconds.items()}, same


@contextmanager
def served(policy):
    """Yield the URL of the real server, on loopback."""
    with listen("127.0.0.1", 0, None) as listener:
        server = build_server(policy, None, Limits())
        thread = threading.Thread(target=server.run, kwargs={"sockets": [listener]}, daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def throughput(policy, size, clients, rounds):
    """Steps a second through the real server, when each client has a page of its own on which one tile changes."""
    with served(policy) as url, ThreadPoolExecutor(clients) as pool:
        agents = [(load_policy(url), next(_seeds)) for _ in range(clients)]
        for clocks in (range(3), range(3, 3 + rounds)):  # the first three are not timed
            work = [(agent, [step(page(size, seed, clock)) for clock in clocks]) for agent, seed in agents]
            began = time.perf_counter()
            list(pool.map(lambda job: [job[0].decide(situation) for situation in job[1]], work))
        return clients * rounds / (time.perf_counter() - began)


def measure(base, size, rounds, clients):
    policy = local_policy("timed", replace(base, config=base.config.model_copy(update={"max_text": REPLY_TOKENS})))
    language, images = policy.model.language, len(policy.model.prompter.views(page(size, 0, 0)).images)
    print(f"{images} images, {language.device}, {language.dtype}, {torch.get_num_threads()} threads")
    seconds, same = steps(policy, size, rounds)
    for name, times in seconds.items():
        print(f"{name}: {statistics.median(times):.3f} s")
    for slow, fast in [
        ("answer, generate", "answer, cold"),
        ("answer, generate", "answer, one tile changed"),
        ("step, cold", "step, one tile changed"),
    ]:
        ratio = statistics.median(a / b for a, b in zip(seconds[slow], seconds[fast], strict=True))
        print(f"{slow} / {fast}: {ratio:.2f}x")
    print(f"same output: {same}")
    if clients:
        one, many = (throughput(policy, size, number, rounds) for number in (1, clients))
        print(f"{clients} clients / 1 client: {many / one:.2f}x ({many:.2f} and {one:.2f} steps a second)")


def main(preset: str, screen: str = "1920x1080", rounds: int = 5, clients: int = 0):
    base = find_base(preset)
    if not base or base.trained or preset.startswith("hf:"):
        raise typer.BadParameter("Give a preset, such as smol, so that stock transformers can load the same weights.")
    measure(base, tuple(map(int, screen.split("x"))), rounds, clients)


if __name__ == "__main__":
    typer.run(main)
