def test_basket(anyscreen):
    agent = anyscreen("http://localhost:8000")
    agent.act("add the Floor lamp to the basket")
    agent.expect("Total: $89")
