"""The steps of reference solutions. Each takes a Playwright page, so none depends on anyscreen's own driver."""


def _shown(page, selector):
    return page.locator(selector).locator("visible=true").first


def click(selector):
    return lambda page: _shown(page, selector).click()


def hover(selector):
    return lambda page: _shown(page, selector).hover()


def fill(selector, text):
    return lambda page: _shown(page, selector).fill(text)


def enter(selector):
    return lambda page: _shown(page, selector).press("Enter")


def choose(selector, option):
    def step(page):
        _shown(page, selector).select_option(label=option)

    return step


def read(selector):
    """Its text is the answer."""
    return lambda page: _shown(page, selector).inner_text()


def see(selector):
    return lambda page: _shown(page, selector).wait_for()


def lacks(selector, text):
    """The list is there, and this is not in it."""

    def step(page):
        assert text not in _shown(page, selector).text_content()

    return step
