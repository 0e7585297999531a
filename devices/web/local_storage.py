"""Give a new Chromium tab a login's local storage. Playwright would start a tab, and so a process, only for that."""

from typing import Any

from playwright.async_api import Page, Route

from anyscreen.devices.web.login_state import LoginState

_STORE = "items => items.forEach(({ name, value }) => localStorage.setItem(name, value))"


def is_plain(state: LoginState) -> bool:
    """Whether all that its sites have stored is well-formed local storage."""
    return all(map(_is_plain, state.origins))


def _is_plain(site: dict[str, Any]) -> bool:
    items = site.get("localStorage")
    return (
        str(site.get("origin")).startswith(("http://", "https://"))
        and not any(kept for name, kept in site.items() if name not in {"origin", "localStorage"})
        and isinstance(items, list)
        and all(isinstance(item, dict) and item.keys() == {"name", "value"} for item in items)
    )


async def fill_local_storage(page: Page, state: LoginState) -> None:
    """No request leaves the browser, and the tab ends blank, with no history."""

    async def answer(route: Route) -> None:
        await route.fulfill(body="", content_type="text/html")

    await page.route("**/*", answer)
    for site in state.origins:
        await page.goto(site["origin"], wait_until="commit")
        await page.evaluate(_STORE, site["localStorage"])
    async with page.expect_navigation(wait_until="commit"):
        await page.evaluate("void setTimeout(() => location.replace('about:blank'))")  # `goto` would change the process
    await page.unroute("**/*", answer)
    session = await page.context.new_cdp_session(page)
    await session.send("Page.resetNavigationHistory")
    await session.detach()
