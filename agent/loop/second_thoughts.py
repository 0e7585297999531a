"""Where the verifier's doubts have a say before a small policy's action is sent."""

from anyscreen.agent.loop.approving import is_unsure
from anyscreen.agent.loop.off_course import is_out_of_the_blue
from anyscreen.agent.loop.state import Job
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.prohibitions import intended
from anyscreen.agent.verify.verifier import verify, what_is_left
from anyscreen.devices.actions import ENDINGS, Done
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import LOOP
from anyscreen.policy.fallback import UNSURE_BELOW


def ended_in_time(decision: Decision, job: Job) -> Decision | None:
    """`done` in place of a guess that would only overshoot."""
    if not (decision.small_model and is_unsure(decision, UNSURE_BELOW)) or decision.action.kind in ENDINGS:
        return None
    from anyscreen.agent.verify.doubts.weighing import is_beyond_doubt  # which imports numpy

    if not is_beyond_doubt(job.trajectory()):
        return None
    return Decision(action=Done(), by=LOOP, reason="Nothing is left to do.", model_calls=decision.model_calls)


def too_doubtful(decision: Decision, job: Job) -> Finding | None:
    """A form is not begun or sent if what led up to it was probably a mistake. Giving up then changes nothing."""
    trajectory = job.trajectory()
    if not ((decision.small_model or decision.by == LOOP) and trajectory.transitions):
        return None
    from anyscreen.agent.verify.doubts.weighing import against_handing_in

    step = intended(decision.action, trajectory)
    if trajectory.transitions[-1].step.decision.by == LOOP and is_out_of_the_blue(step, trajectory):
        return Finding(False, "the command speaks neither of that nor of this page")
    supposed = trajectory.followed_by(step)
    if not (reason := trajectory.unsubmitted and against_handing_in(supposed)):
        return None
    is_unfinished = any(finding.met is False for finding in verify(supposed)[:-1])
    return Finding(False, reason, what_is_left(trajectory) * is_unfinished)
