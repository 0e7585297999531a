"""A pytest plugin for `--quick`, which `make check` uses. A new test sorts itself, by what it does.

A test is skipped when it comes to import a slow library, or to start a simulated device, another Python or a browser
of its own. Of the tests that share the `browser` fixture, each file's first three run, in one case each. All else runs.
"""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from playwright import async_api, sync_api

SLOW_IMPORTS = {
    *("bert_score", "datasets", "faker", "mcp", "miniwob", "rapidocr", "ray", "torch", "transformers"),
    *("tests.rigs.android", "tests.rigs.appletv", "tests.rigs.ios"),
}
BROWSER_TESTS_A_FILE = 3


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Run only the quick tests.")


def pytest_configure(config):
    if config.getoption("quick"):
        config.pluginmanager.register(_QuickOnly())


class _QuickOnly:
    def __init__(self):
        self._patch = pytest.MonkeyPatch()
        self._starting_the_shared_browser = False

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self, session):
        if not session.config.pluginmanager.has_plugin("dsession"):  # xdist's controller, which starts the workers
            self._patch.setattr(sys, "meta_path", [self, *sys.meta_path])
            self._before(subprocess.Popen, "__init__", self._no_other_python)
            self._before(async_api.PlaywrightContextManager, "__aenter__", self._no_other_browser)
            self._before(sync_api.PlaywrightContextManager, "__enter__", self._no_other_browser)
        return (yield)

    def pytest_collection_modifyitems(self, config, items):
        taken, kept, left = defaultdict(set), [], []
        for item in items:
            functions = taken[item.path]
            if "browser" not in item.fixturenames:
                kept.append(item)
            elif item.originalname not in functions and len(functions) < BROWSER_TESTS_A_FILE:
                functions.add(item.originalname)
                kept.append(item)
            else:
                left.append(item)
        items[:] = kept
        config.hook.pytest_deselected(items=left)

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef):
        self._starting_the_shared_browser = fixturedef.argname == "browser"
        try:
            return (yield)
        finally:
            self._starting_the_shared_browser = False

    def pytest_sessionfinish(self):
        self._patch.undo()

    def find_spec(self, name, *_):
        if name in SLOW_IMPORTS:
            pytest.skip(f"imports {name}", allow_module_level=True)

    def _no_other_python(self, args, *_, **__):
        if isinstance(args, list | tuple) and Path(args[0]).parent == Path(sys.executable).parent:
            pytest.skip("starts another Python")

    def _no_other_browser(self):
        if not self._starting_the_shared_browser:
            pytest.skip("starts a browser of its own")

    def _before(self, owner, name, check):
        method = getattr(owner, name)

        def checked(instance, *args, **options):
            check(*args, **options)
            return method(instance, *args, **options)

        self._patch.setattr(owner, name, checked)
