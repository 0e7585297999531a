import pytest

from anyscreen.policy import load_policy


@pytest.fixture(scope="session")
def pointer():
    return load_policy()
