"""Every speed benchmark of the web path, one after another: python -m tests.benchmarks.speed"""

import subprocess
import sys

if __name__ == "__main__":
    for name in ("web_speed", "step_speed", "replay_speed", "growth"):
        print(f"\n{name}", flush=True)
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
