"""Build .venv and find a browser, on Linux, macOS or Windows. With `demo`, run the demo afterwards.

`make setup` and `make demo` run this. It uses only the standard library, and starts on an old Python too.
"""

import os
import platform
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
VENV = CHECKOUT / ".venv"
READY = VENV / "ready"
PIPS = 3
DEMO = (
    'Log in as sam with password hunter2, search for "tides", click Reserve next to The Salt Path, '
    "set Branch to Harbour Street, turn on Email me when it arrives and confirm"
)
# Most of the libraries' source, of which a command imports next to nothing. Python compiles what it does import.
SELDOM_IMPORTED = (
    "tests",
    "anthropic|faker/providers|fontTools|mypyc?|onnx|onnxscript|pandas|scipy|selenium/.*/devtools",
    "onnxruntime/(quantization|tools|transformers)|ray/(dashboard|data|llm|rllib|serve|train|tune)",
    "sympy/(physics|solvers|stats)|torch/(_inductor/(codegen|fx_passes|kernel)|onnx|testing/_internal)",
    "transformers/models/(?!auto/)\\w+",
)


def program(name):
    return VENV / "Scripts" / (name + ".exe") if sys.platform == "win32" else VENV / "bin" / name


def succeeds(*command, quiet=False, **options):
    silence = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} if quiet else {}
    return subprocess.run([str(word) for word in command], cwd=CHECKOUT, **silence, **options).returncode == 0


def pip_install(*arguments, quiet=False):
    options = ("--quiet", "--no-compile", "--prefer-binary")
    return succeeds(program("python"), "-m", "pip", "install", *options, *arguments, quiet=quiet)


def fail(problem, code):
    print(problem, file=sys.stderr)
    sys.exit(code)


def has_no_torch():
    """torch is built for no Intel Mac, and for no macOS before 14, which is Darwin 23."""
    return sys.platform == "darwin" and (platform.machine() != "arm64" or int(platform.release().split(".")[0]) < 23)


def has_a_desktop():
    if sys.platform in ("darwin", "win32"):
        return not (os.environ.get("SSH_CONNECTION") or os.environ.get("CI"))
    return bool(os.environ.get("DISPLAY"))


def pins():
    """The pinned OpenCV is not built for macOS 14, where pip would compile it for an hour."""
    lines = [line for line in (CHECKOUT / "requirements.txt").read_text("utf-8").splitlines() if "==" in line]
    return [pin.split("==")[0] if sys.platform == "darwin" and pin.startswith("opencv") else pin for pin in lines]


def install_cpu_torch():
    """On Linux the default torch brings gigabytes of CUDA libraries. Take a wheel at hand, or PyTorch's own."""
    torch = next(pin for pin in pins() if pin.startswith("torch=="))
    if not (
        pip_install("--no-deps", "--no-index", torch, quiet=True)
        or pip_install("--no-deps", "--index-url", "https://download.pytorch.org/whl/cpu", torch)
    ):
        print("The CPU build of torch is out of reach, so the default build is installed.", file=sys.stderr)


def start_on_the_pins(pool):
    """pip uses one core, so several share the work. Whatever they fail at or leave out is left to the last pip."""
    others = [pin for pin in pins() if not pin.startswith("torch==")]
    for first in range(PIPS):
        pool.submit(pip_install, "--no-deps", *others[first::PIPS], quiet=True)


def install_packages():
    print("Installing Python packages...", flush=True)
    if has_no_torch():
        print("This Mac gets the newest packages that are built for it, and no torch: see docs/platforms/computers.md.")
        return pip_install("--editable", ".[android,mcp,openai,record]")
    with ThreadPoolExecutor(PIPS) as pool:
        if not READY.exists():  # two that remove old versions could take each other's files
            start_on_the_pins(pool)
        if sys.platform == "linux" and not (shutil.which("nvidia-smi") and succeeds("nvidia-smi", "-L", quiet=True)):
            install_cpu_torch()
    return pip_install(*pins()) and pip_install("--no-deps", "--editable", ".")


def compile_packages():
    """pip would do it on one core, which takes longer than installing. A file that fails is one nobody imports."""
    unused = ("/(" + "|".join(SELDOM_IMPORTED) + ")/").replace("/", r"[/\\]")
    folders = (VENV / ("Lib" if sys.platform == "win32" else "lib"), "agent", "devices", "episodes", "policy")
    succeeds(program("python"), "-m", "compileall", "-qq", "-j0", "-x", unused, *folders, quiet=True)


def has_browser():
    attempt = "from anyscreen.devices import connect; connect('about:blank').close()"
    return succeeds(program("python"), "-c", attempt, quiet=True)


def from_debian(*packages):
    try:
        may_install = platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False
    install = ("apt-get", "install", "-qq", "--no-install-recommends", *packages)
    unattended = {"env": dict(os.environ, DEBIAN_FRONTEND="noninteractive"), "stdout": subprocess.DEVNULL}
    return may_install and succeeds("apt-get", "update", "-qq") and succeeds(*install, **unattended)


def install_browser():
    print("Installing Chromium...", flush=True)
    if from_debian("chromium", "fonts-liberation"):
        from_debian("chromium-headless-shell")
    else:
        succeeds(program("python"), "-m", "playwright", "install", "chromium")
    return has_browser()


def set_up():
    if sys.version_info < (3, 11):  # noqa: UP036
        fail("anyscreen needs Python 3.11 or later. Run this with one, or name it: make setup PYTHON=python3.12", 2)
    if not (program("pip").exists() or succeeds(sys.executable, "-m", "venv", VENV)) or not install_packages():
        fail("The Python packages could not be installed. The lines above say why.", 1)
    compile_packages()
    if not (has_browser() or install_browser()):
        libraries = "Run 'sudo .venv/bin/playwright install-deps chromium' and try again, or install"
        fix = libraries if sys.platform == "linux" else "Install"
        fail(f"Chromium could not be installed. {fix} Chrome yourself and set ANYSCREEN_BROWSER to its path.", 3)
    READY.touch()


def is_ready():
    sources = (CHECKOUT / "requirements.txt", CHECKOUT / "pyproject.toml")
    return READY.exists() and all(source.stat().st_mtime <= READY.stat().st_mtime for source in sources)


def main(arguments):
    if arguments not in ([], ["demo"]):
        fail("Give `demo`, or nothing.", 2)
    if not is_ready():
        set_up()
    if arguments:
        window = ["--headed"] if has_a_desktop() else []
        command = [str(program("anyscreen")), "run", "-d", "docs/examples/library.html", *window, DEMO]
        sys.exit(subprocess.run(command, cwd=CHECKOUT).returncode)


if __name__ == "__main__":
    main(sys.argv[1:])
