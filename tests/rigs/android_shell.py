"""Run a script in mksh, Android's own shell, so that quoting is tested for real. The commands call back to Python."""

import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.rigs import servers

COMMANDS = (
    "am", "cat", "cmd", "date", "dumpsys", "input", "logcat", "pidof", "pm", "rm", "screencap", "settings", "toybox",
    "uiautomator",
)  # fmt: skip
_PRELUDE = """
exec 3<&0 </dev/null
call() {{ print -ru3 -N -- "$#" "$@"; read -ru3 status file; {cat} "$file"; return "$status"; }}
sleep() {{ wait; }}
md5sum() {{ {md5sum}; }}
"""


def run(script, command):
    """Return a script's status and output. `command(name, arguments)` gives those of each command in it."""
    prelude = _PRELUDE.format(cat=shutil.which("cat"), md5sum=shutil.which("md5sum"))
    stubs = "".join(f'{name}() {{ call {name} "$@"; }}\n' for name in COMMANDS)
    ours, theirs = socket.socketpair()
    with tempfile.TemporaryDirectory() as folder, ours, tempfile.TemporaryFile() as output:
        with theirs:  # nothing is on the PATH, so text that escapes its quotes can run no program
            arguments = [servers.mksh(), "-c", prelude + stubs + script]
            shell = subprocess.Popen(
                arguments, stdin=theirs, stdout=output, stderr=output, cwd=folder, env={"PATH": folder}
            )
        words = _words(ours)
        for number, count in enumerate(words):
            name, *arguments = (next(words) for _ in range(int(count)))
            status, said = command(name, arguments)
            (reply := Path(folder, str(number))).write_bytes(said if isinstance(said, bytes) else said.encode())
            ours.sendall(f"{status} {reply}\n".encode())
        status = shell.wait()
        output.seek(0)
        return status, output.read()


def _words(link):
    pending = b""
    while data := link.recv(65536):
        *whole, pending = (pending + data).split(b"\0")
        yield from (word.decode() for word in whole)
