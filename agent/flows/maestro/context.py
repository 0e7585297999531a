"""What the translation of one file keeps track of: its app, its variables and its notes."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from anyscreen.agent.flows.maestro.source import Keys, NoEquivalent
from anyscreen.policy.placeholders import PLACEHOLDER

COPIED = "copied_text"
BRIEF_SECONDS = 7  # how long Maestro waits for an element that is optional, or in a condition
_EXPRESSION = re.compile(r"(\\?)\$\{([^{}]*)\}")


@dataclass(frozen=True)
class Note:
    file: Path
    line: int
    command: str
    problem: str
    blocks: bool
    """The command has no equivalent, and a `todo` step stands in its place. Otherwise it only differs."""

    def __str__(self) -> str:
        verdict = "has no equivalent" if self.blocks else "differs"
        return f"{self.file}, line {self.line}: `{self.command}` {verdict}: {self.problem}."


@dataclass
class Context:
    file: Path
    app: str = ""
    notes: list[Note] = field(default_factory=list)
    sub_flows: list[Path] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)
    """The line on which each variable is first read."""
    given: set[str] = field(default_factory=set)
    """The variables that it sets, for itself or for a sub-flow."""
    constants: dict[str, int] = field(default_factory=dict)
    """The line of each variable at its top that is not written as a default."""
    teardown_line: int = 0
    clipboard: str = f"{{{{{COPIED}}}}}"
    depth: int = 0
    line: int = 1
    command: str = ""
    _made: int = 0

    @property
    def is_web(self) -> bool:
        return bool(re.match(r"(?i)https?://", self.app))

    def note(self, problem: str, *, blocks: bool = False) -> None:
        self.notes.append(Note(self.file, self.line, self.command, problem, blocks))

    def leave_out(self, keys: Keys, *names: str, because: str) -> None:
        if present := [name for name in names if keys.pop(name, None) is not None]:
            self.note(f"`{'`, `'.join(present)}` is left out, since {because}")

    def text(self, written: str) -> str:
        """With `{{NAME}}` for `${NAME}`. Anything else between those braces is JavaScript."""
        if PLACEHOLDER.search(written):
            raise NoEquivalent("its text holds `{{...}}`, which would be read as a variable")
        text = _EXPRESSION.sub(lambda found: found[0][1:] if found[1] else self.variable(found[2]), written)
        if "${" in _EXPRESSION.sub("", written):
            raise NoEquivalent("flows run no JavaScript")
        return text

    def variable(self, expression: str) -> str:
        if (name := expression.strip()) == "maestro.copiedText":
            return self.clipboard
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) or name in {"true", "false"}:
            raise NoEquivalent(f"flows run no JavaScript, such as `{name[:60]}`")
        self.used.setdefault(name, self.line)
        return f"{{{{{name}}}}}"

    def variables(self, env: object) -> dict[str, str]:
        """`${NAME || "value"}` is how a Maestro flow gives a default, and every one of our `vars` is one."""
        keys, values = Keys.of(env), {}
        for name in list(keys):
            written = keys.text(name)
            default = re.fullmatch(
                rf"""\$\{{\s*{re.escape(name)}\s*(?:\|\||\?\?)\s*(["'])([^"'\\]*)\1\s*\}}""", written
            )
            if not re.fullmatch(rf"\$\{{\s*{re.escape(name)}\s*\}}", written):  # which only passes it on
                values[name] = self.text(default[2] if default else written)
        self.given |= values.keys()
        return values

    def fresh(self, stem: str) -> str:
        """A variable's name that no other command of this file has."""
        self._made += 1
        return f"{stem}_{self._made}"
