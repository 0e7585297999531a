with Agent(page) as agent:
    page.goto("https://example.com/shop")
    agent.act("add the Floor lamp to the basket")
    page.get_by_role("link", name="Basket").click()
    agent.expect(element="Remove", count=1)
