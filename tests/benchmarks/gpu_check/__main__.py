"""Run each check, and write one JSON file. The exit code is 1 if any fails."""

import gc
import json
import sys
import tempfile
import time
import traceback
from pathlib import Path

import pytest
import torch
import transformers
import typer

from anyscreen.policy.loading.hardware import best_device, best_dtype
from tests.benchmarks.gpu_check import precision, serving, speed, training
from tests.benchmarks.gpu_check.bench import FULL, TINY, Bench

FORMAT = 1
CHECKS = {"precision": precision.check, "speed": speed.check, "serving": serving.check, "training": training.check}


def run(out):
    began, on_gpu = time.perf_counter(), best_device().type == "cuda"
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        patch.setenv("ANYSCREEN_GPU", str(int(on_gpu)))  # not Apple's, which has no graphs to check
        patch.setenv("ANYSCREEN_CUDA_GRAPHS", "1")
        patch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
        device = best_device()
        bits = "fp16" if on_gpu and best_dtype(device) != torch.bfloat16 else "bf16"
        bench = Bench(FULL if on_gpu else TINY, device, bits, Path(folder))
        report = {
            "format": FORMAT,
            "passed": False,
            "size": bench.size.name,
            "device": torch.cuda.get_device_name(device) if on_gpu else "cpu, with imitated graphs",
            "precision": bits,
            "versions": {
                "torch": torch.__version__,
                "cuda": torch.version.cuda,
                "transformers": transformers.__version__,
            },
            "checks": {},
        }
        print(f"Checking the {bench.size.name} size on {report['device']}.", flush=True)
        out.parent.mkdir(parents=True, exist_ok=True)
        transformers.logging.disable_progress_bar()
        bench.save_models()
        for name, check in CHECKS.items():
            result = report["checks"][name] = _outcome(check, bench)
            print(f"{name}: {'passed' if result['passed'] else 'FAILED'} in {result['seconds']:.0f} s", flush=True)
            passes = sum(result["passed"] for result in report["checks"].values())
            report |= {"passed": passes == len(CHECKS), "seconds": time.perf_counter() - began}
            out.write_text(json.dumps(report, indent=2) + "\n")  # after each, for a run that is cut short
    return report


def _outcome(check, bench):
    """One check's crash does not keep the others from running."""
    began, on_gpu = time.perf_counter(), bench.device.type == "cuda"
    try:
        if on_gpu:
            gc.collect()
            torch.cuda.empty_cache()
            torch.cuda.reset_peak_memory_stats()
        result = check(bench)
    except Exception:  # noqa: BLE001
        result = {"passed": False, "error": traceback.format_exc()}
        print(result["error"], file=sys.stderr)
    peak = torch.cuda.max_memory_allocated() / 1e9 if on_gpu else None
    return result | {"seconds": time.perf_counter() - began, "peak_gigabytes": peak}


def main(out: Path = Path("build/gpu-check.json")):
    report = run(out)
    if (timing := report["checks"]["speed"]).get("aim_met") is not None:
        print(f"A cold answer is {timing['times_generate']:.2f} times as fast as generate; the aim is {speed.AIM}.")
        print(f"It takes {timing['times_floor']:.1f} times the card's floor.")
    elif report["size"] == TINY.name:
        print("No NVIDIA GPU was used, so the times mean nothing.")
    print(f"Wrote {out}.")
    raise typer.Exit(0 if report["passed"] else 1)


if __name__ == "__main__":
    typer.run(main)
