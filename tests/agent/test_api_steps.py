import pytest

from anyscreen.agent import Agent, StepFailed
from anyscreen.devices import InputError
from tests.support.scripted import Queued

PAGE = """
<label>Name <input></label><label>City <select><option>Rome<option>Oslo</select></label><p>Total: 12</p>
<button onclick="log.push('paid')">Pay now</button><button onclick="log.push('shown')">Show more</button>
<script>log = []</script>
"""


def test_any_step_and_check_of_a_flow_is_taken_by_its_keys(show, site, write):
    part = write("steps:\n- {type: '{{who}} {{unique}}', into: Name}")
    with Agent(show(PAGE), Queued(), base_url=site.url, variables={"who": "Ada"}, seed=7, timeout=0) as agent:
        agent.step(select="Oslo", in_="City")
        agent.step(flow=part)
        agent.expect(element="Name", value=f"Ada {agent.variables['unique']}", platform="web")
        assert agent.step({"extract": {"total": "Total"}}) == {"total": "12"}
        agent.expect(variable="total", value=12)
        agent.step(open=site.page("<p>Second").removeprefix(site.url))
        agent.expect("Second")
        agent.step("back")
        with pytest.raises(InputError, match=r"^`tpa` is not known here. Did you mean `tap`"):
            agent.step(tpa="Tidy")
        with pytest.raises(StepFailed, match=r'^tap "Nothing": .* The seed was 7\.$'):
            agent.step(tap="Nothing")
    assert [check.passed for check in agent.episode.header.checks] == [True, True, True, False]


def test_an_approval_is_for_one_step_and_deferred_steps_run_after_a_failure(show):
    device = show(PAGE)
    agent = Agent(device, Queued())
    agent.defer({"tap": "Show more"})
    agent.step(tap="Pay now", approve=True)
    with pytest.raises(StepFailed, match="give it `approve: true`"), agent:
        agent.step(tap="Pay now")
    assert (device.evaluate("log"), agent.episode.status) == (["paid", "shown"], "needs_approval")


def test_a_deferred_step_that_fails_fails_a_test_that_passed(show):
    with pytest.raises(StepFailed, match="The teardown failed"), Agent(show(PAGE), Queued(), timeout=0) as agent:
        agent.defer({"tap": "Gone"})
    assert agent.episode.status == "failed"
