"""Draw a run's losses."""

import io

import numpy as np
from matplotlib.figure import Figure

from anyscreen.policy.vlm.training.checkpoint import TrainingLog


def loss_plot(log: TrainingLog) -> bytes:
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    steps, window = np.arange(1, len(log.losses) + 1), max(len(log.losses) // 25, 1)
    axes.plot(steps, log.losses, color="C0", alpha=0.25)
    smooth = np.convolve(log.losses, np.ones(window) / window, "valid")
    axes.plot(steps[window - 1 :], smooth, color="C0", label="training")
    if checks := log.validations:
        axes.plot([check.step for check in checks], [check.loss for check in checks], "o-C1", label="validation")
    axes.set(xlabel="step", ylabel="loss", ylim=(0, None))
    axes.legend()
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=110)
    return buffer.getvalue()
