"""A pytest plugin that keeps tests, and the programs that they start, from fetching anything."""

import os

import pytest

from tests.support.installers import ADVICE

os.environ |= {
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "PIP_NO_INDEX": "1",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "npm_config_offline": "true",
    "npm_config_update_notifier": "false",
}


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter, exitstatus, config):
    """Where anyscreen itself would have fetched the missing tool, the test's own error does not name it."""
    if exitstatus != pytest.ExitCode.TESTS_FAILED:
        return
    from tests.support import tools

    if missing := tools.missing(tools.FOR_QUICK_TESTS if config.getoption("quick") else tools.ALL):
        terminalreporter.write_line(f"Not installed: {', '.join(tool.name for tool in missing)}. {ADVICE}", red=True)
