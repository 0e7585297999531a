"""Time `smol`'s first step on a recorded 1280x720 screen, and a second target on it, against stock transformers.

python -m tests.benchmarks.pointing_speed

Stock gets the tiles that the head does, and writes one token: the least that it could do. Times are CPU seconds.
"""

import resource
import time
from statistics import median

import torch
from transformers import AutoModelForImageTextToText

from anyscreen.policy import Situation, load_policy
from anyscreen.policy.loading.pretrained import load_pretrained
from anyscreen.policy.vlm.gridded.config import PRESETS
from anyscreen.policy.vlm.pointing.patches import adaptive_grid
from anyscreen.policy.vlm.pointing.training.targets import texts
from tests.corpus.catalogue import applications
from tests.corpus.pointing.screens import recorded_screens


def seconds(call, *arguments, **options):
    began = time.process_time()
    call(*arguments, **options)
    return time.process_time() - began


def main():
    policy, times = load_policy("smol"), []
    for app in applications("tuning"):
        screen = recorded_screens(app)[0]
        bare = screen.model_copy(update={"elements": ()})
        times.append([seconds(policy.decide, Situation(f'tap "{e.text}"', bare)) for e in texts(screen)[:4]])
        print(app.name, *(f"{own:.2f}" for own in times[-1]))
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.2f} GiB")
    stock = load_pretrained(AutoModelForImageTextToText, PRESETS["smol"].encoder, dtype=torch.float32)
    columns, rows = adaptive_grid(1280, 720)
    ids = torch.tensor([[stock.config.image_token_id] * 64 * columns * rows + [1] * 10])
    pixels = torch.rand(1, columns * rows, 3, 512, 512)  # its time does not depend on what they show
    theirs = seconds(stock.generate, input_ids=ids, pixel_values=pixels, max_new_tokens=1)
    first, later = median(own[0] for own in times), median(one for own in times for one in own[1:])
    print(f"stock {theirs:.1f}; first step {first:.2f}; another target {later:.3f}")


if __name__ == "__main__":
    main()
