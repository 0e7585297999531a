from anyscreen.policy import WithFallback, load_policy
from anyscreen.policy.spec import specs_of
from tests.rigs.servers import closed_port


def test_the_specs_that_an_episode_keeps_load_the_same_policy_again(monkeypatch):
    names = ["openai:small?dialect=ui-tars&max_tokens=77", "openai:large?timeout=600"]
    with closed_port() as port:
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
        assert specs_of(WithFallback(*map(load_policy, names))) == tuple(names)
