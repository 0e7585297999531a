"""The tokens in a saved login, which are hidden as any other secret is."""

import json
import re
from collections.abc import Iterator
from itertools import count

from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import LoginState

_NAME = re.compile(r"(?i)sess|sid\b|token|auth|jwt|[cx]srf|remember")
_TOKEN = re.compile(r"[^\s{}\[\]]{16,4096}")
_TOKEN_IN_JSON = re.compile(r'(?i)"[^"]{0,40}token[^"]{0,40}"(?:, "v")?:\s*"([^"]+)"')  # `v` is Playwright's


def learn_tokens(state: LoginState, secrets: Secrets) -> None:
    for token in (text.strip('"') for text in _candidates(state) if _TOKEN.fullmatch(text)):
        if not secrets.shown_in(secrets.hide(token)):
            secrets.add(next(name for n in count(1) if (name := f"LOGIN_TOKEN_{n}") not in secrets), token)


def _candidates(state: LoginState) -> Iterator[str]:
    yield from (cookie["value"] for cookie in state.cookies if cookie.get("httpOnly") or _NAME.search(cookie["name"]))
    for item in (item for origin in state.origins for item in origin.get("localStorage", ())):
        yield from [item["value"]] if _NAME.search(item["name"]) else ()
        yield from _TOKEN_IN_JSON.findall(item["value"])
    yield from _TOKEN_IN_JSON.findall(json.dumps([origin.get("indexedDB") for origin in state.origins]))
