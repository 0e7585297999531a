"""Keep a single command's verified run as a replay, and play that the next time in place of the policy."""

from anyscreen.agent.flows.running.finder import ElementFinder, StepFailed
from anyscreen.agent.flows.running.player import Player
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.loop.graph import carry_out
from anyscreen.agent.loop.state import Job
from anyscreen.agent.safety.approval import Approver
from anyscreen.agent.verify.verifier import verify
from anyscreen.episodes.schema import Outcome
from anyscreen.policy.replay.store import Replays


def replay_or_carry_out(job: Job, approver: Approver | None, replays: Replays) -> Outcome:
    """A replay is for one command from one page. Where it no longer fits, the policy goes on from there."""
    executor = job.executor
    session = FlowSession(
        executor.device, job.policy, executor.writer, executor.secrets, approver, replays, job.max_steps
    )
    context = StepContext(occurrence=executor.screen.location)
    if not job.schema and _is_replayed(job, session, context):
        return Outcome(status="done", reason="The replay had its effect.", requirements=tuple(session.requirements))
    outcome = carry_out(job, approver)
    if outcome.status == "done" and outcome.answer is None:  # an answer has to be read anew each time
        session.record(executor, [step for step in executor.steps if step.effect != "none"], executor.goal, context)
        session.keep_replays()
    return outcome


def _is_replayed(job: Job, session: FlowSession, context: StepContext) -> bool:
    executor = job.executor
    replay, values = session.recall(executor.goal, context)
    if not (replay and replay.fits(executor.screen, values)):
        return False
    player = Player(ElementFinder(executor, session.approver, context.timeout, by="replay"), values, None)
    try:
        player.play(replay.steps)
        if player.doubts or any(finding.met is False for finding in verify(job.trajectory())):
            return False
        session.judge_replay(executor)
    except StepFailed as error:
        if error.status == "needs_approval":
            raise
        return False
    return True
