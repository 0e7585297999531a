from tests.agent.conftest import _page, page, play, write  # noqa: F401  (fixtures)
