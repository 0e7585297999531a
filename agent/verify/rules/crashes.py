"""A page that breaks may still change. An exception alone proves nothing, since many pages throw harmless ones."""

from collections.abc import Sequence

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.findings import Finding
from anyscreen.episodes.schema import NotedFault


def unless_crashed(trajectory: Trajectory, findings: list[Finding], faults: Sequence[NotedFault]) -> list[Finding]:
    """The last clause is open if the last action led both to a failed request and to an exception, and to no write."""
    last = trajectory.transitions[-1] if trajectory.transitions else None
    if not (last and findings[-1].met) or last.writes or reactions.reloaded(last):
        return findings
    since = {fault.kind: fault.text for fault in faults if fault.after_steps > last.step.index}
    if not {"request", "exception"} <= since.keys():
        return findings
    thrown = quoted(since["exception"].partition("\n")[0])
    return [*findings[:-1], Finding(None, f"after {last.describe()}, {since['request']}, and the page threw {thrown}")]
