from tests.policy.conftest import cli, pointer, succeed  # noqa: F401  (fixtures)
