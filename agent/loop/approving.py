"""What stands between a risky decision and the device, the same for commands, flows and MCP."""

import logging
import math
from typing import Literal

from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.safety.approval import risk_of
from anyscreen.devices.actions import target_of
from anyscreen.episodes.schema import Decision

logger = logging.getLogger(__name__)

SURE_IF_RISKY = 0.5  # with less confidence, a risky action is not taken even if all are approved
LONG_PAUSE_SECONDS = 0.2  # an approval slower than this came from a person, and the screen may have moved on

Clearance = Literal["approved", "refused", "outdated"]


def question_about(decision: Decision, executor: Executor) -> str | None:
    """Say why an adopted decision needs approval, or return None if it does not."""
    if risk := risk_of(decision.action, executor.screen, executor.goal):
        logger.info("Needs approval: %s", executor.secrets.hide(risk))
    return risk


def is_unsure(decision: Decision, confidence: float) -> bool:
    return decision.confidence is not None and decision.confidence < confidence


def too_unsure(decision: Decision, risk: str) -> str | None:
    """Say why it is not even put to the approver."""
    if is_unsure(decision, SURE_IF_RISKY):
        return f"{risk}, and the policy is not sure that it is meant. Name the element more exactly."
    return None


def clearance(decision: Decision, executor: Executor, approved: bool, *, waited: float = math.inf) -> Clearance:
    """Take the answer that came after `waited` seconds. A refused decision goes into the episode as withheld."""
    result: Clearance = "approved"
    if not approved:
        executor.withhold(decision)
        result = "refused"
    elif waited > LONG_PAUSE_SECONDS and not _still_applies(decision, executor):
        result = "outdated"
    logger.info("Approval: %s", result)
    return result


def _still_applies(decision: Decision, executor: Executor) -> bool:
    """Look again, and say whether the decision's target is still there, in the same surroundings."""
    before, now = executor.screen, executor.observe()
    return target_of(decision.action) in now.elements or now.fingerprint() == before.fingerprint()
