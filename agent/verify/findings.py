"""What the verifier and the guard find."""

from collections.abc import Iterable
from dataclasses import dataclass

from anyscreen.devices.actions import Action


@dataclass(frozen=True)
class Finding:
    met: bool | None
    """None if nothing shows either way."""
    evidence: str
    remedy: str = ""
    """If it is not met: what may meet it, as a short command for the policy."""
    by_wording: bool = False
    """It is not met only for want of words in common, which a free wording need not have."""
    step: Action | None = None
    """The remedy itself, if that is one action on this screen."""

    def after(self, earlier: str) -> "Finding":
        return Finding(True, f"{earlier}; {self.evidence}") if self.met else self

    @property
    def sentence(self) -> str:
        return closed(self.evidence[:1].upper() + self.evidence[1:])


def is_open(findings: Iterable[Finding]) -> bool:
    """Whether nothing plainly speaks against the run."""
    return all(finding.met or finding.by_wording for finding in findings)


def closed(sentence: str) -> str:
    """With a full stop, unless it ends in one or in a quotation that does."""
    return sentence if sentence.rstrip('"').endswith((".", "!", "?")) else f"{sentence}."
