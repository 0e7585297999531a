"""Install the libraries and bundle their pages: `python -m tests.widgets.build`."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from string import Template

from tests.support.paths import TOOLS

PAGES = Path(__file__).with_name("pages")
TEMPLATE = Path(__file__).with_name("page.html")
BUNDLES = TOOLS / "widgets"
MANIFESTS = ("package.json", "package-lock.json")


def build(source=PAGES, output=BUNDLES):
    """Make `output/NAME.html` of each `source/NAME.js` or `.jsx`, unless that is done, and return `output`.

    `source` also holds `package.json` and its lock file. Scripts in its subfolders, and `*.worker.js`, get no page.
    """
    source, output = source.resolve(), output.resolve()
    output.mkdir(parents=True, exist_ok=True)
    files = sorted(path for path in source.rglob("*.*") if path.is_file() and "node_modules" not in path.parts)
    with (output / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # test processes start together
        _run_if_changed(_install, source, output, [source / name for name in MANIFESTS])
        _run_if_changed(_bundle, source, output, [*files, TEMPLATE, Path(__file__)])
    return output


def _run_if_changed(stage, source, output, inputs):
    digest = hashlib.sha256(b"\0".join(path.name.encode() + path.read_bytes() for path in inputs)).hexdigest()
    stamp = output / f"{stage.__name__.lstrip('_')}.sha256"
    if not stamp.exists() or stamp.read_text() != digest:
        stamp.unlink(missing_ok=True)
        stage(source, output)
        stamp.write_text(digest)


def _install(source, output):
    for name in MANIFESTS:
        shutil.copy(source / name, output)
    command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--prefer-offline"]
    subprocess.run([*command, "--loglevel=error"], cwd=output, check=True)


def _bundle(source, output):
    entries = sorted([*source.glob("*.js"), *source.glob("*.jsx")])
    modules = output / "node_modules"
    options = ["--bundle", "--minify", "--jsx=automatic", "--loader:.ttf=dataurl", "--log-level=error"]
    subprocess.run(
        [modules / ".bin" / "esbuild", *entries, *options, f"--outdir={output}"],  # minifying selects production builds
        env={**os.environ, "NODE_PATH": str(modules)},
        check=True,
    )
    template = Template(TEMPLATE.read_text())
    for library in (entry.stem for entry in entries if not entry.stem.endswith(".worker")):
        styles = f'<link rel="stylesheet" href="{library}.css">' if (output / f"{library}.css").exists() else ""
        (output / f"{library}.html").write_text(template.substitute(library=library, styles=styles))


if __name__ == "__main__":
    build()
