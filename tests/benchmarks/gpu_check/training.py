"""Three updates on one batch, as `anyscreen train` makes them. Then what was trained is run."""

import time

from anyscreen.devices import Tap
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.vlm.bases import find_base
from anyscreen.policy.vlm.training.fine_tune import fine_tune
from anyscreen.policy.vlm.training.settings import TrainingSettings

BATCH = 4


def check(bench):
    screens, out, ends = [bench.screen(number) for number in range(BATCH)], bench.folder / "trained", []
    samples = [Sample(screen=s, goal=f"Open {s.elements[0].label}", action=Tap(target=s.elements[0])) for s in screens]
    settings = TrainingSettings(
        epochs=3,
        batch_size=BATCH,
        micro_batch=2,
        validation=0,
        learning_rate=bench.size.learning_rate,
        precision="bf16" if bench.precision == "bf16" else "fp32",
    )

    def report(line):
        if line.startswith("step "):  # said once its loss is back from the GPU
            ends.append(time.perf_counter())

    losses = fine_tune(samples, bench.base.load, out, settings, report).losses
    decision = bench.policy(base=find_base(str(out))).decide(samples[0].situation)
    return {
        "passed": losses[-1] < losses[0] and 0 <= decision.confidence <= 1,
        "losses": losses,
        "samples_in_an_update": BATCH,
        "seconds_of_an_update": ends[-1] - ends[-2],
    }
