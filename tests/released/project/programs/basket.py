from pydantic import BaseModel

from anyscreen.agent import Agent


class Basket(BaseModel):
    total: float


with Agent("docs/examples/shop/shop.html", secrets={"PASSWORD": "any-thing-9"}, replays="basket") as agent:
    agent.act("sign in as sam with password {{PASSWORD}}")
    agent.act("add the {{product}} to the basket", product="Floor lamp")
    agent.expect("In your basket: Floor lamp")
    assert agent.extract(Basket).total == 89
