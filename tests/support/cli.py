"""Run the installed command as a user would."""

import subprocess
import sys
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("anyscreen"))


def anyscreen(*args, stdin="", **options):
    return subprocess.run(
        [COMMAND, *map(str, args)], input=stdin, capture_output=True, text=True, timeout=600, **options
    )
