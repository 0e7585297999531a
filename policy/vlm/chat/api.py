"""A model behind an OpenAI-style API: vLLM, SGLang, Ollama, llama.cpp or a hosted one."""

import base64
import json
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import httpx
from pydantic import Field

from anyscreen.devices.errors import InputError, ModelError, explain
from anyscreen.devices.image import to_png
from anyscreen.devices.screen import Frozen
from anyscreen.policy.loading.errors import needs_extra
from anyscreen.policy.spec import PolicySpec
from anyscreen.policy.vlm.chat.dialect import ChatMessage
from anyscreen.policy.vlm.chat.dialects import find_dialect
from anyscreen.policy.vlm.chat.policy import ChatPolicy

with needs_extra("openai"):
    import openai

_OPENAI = "https://api.openai.com/v1"
_REFUSED = {400, 422, 500, 501}


class _Options(Frozen):
    dialect: str | None = None
    max_pixels: int | None = Field(default=None, ge=1024)
    max_tokens: int = Field(default=1024, ge=1)
    timeout: float = Field(default=120, gt=0, allow_inf_nan=False)
    retries: int = Field(default=4, ge=0, le=100)


def api_policy(spec: PolicySpec) -> ChatPolicy:
    model, given = spec.model(), spec.options(_Options.model_fields.keys())
    try:
        options = _Options.model_validate(given)
    except ValueError as error:
        raise InputError(f"In {spec.text!r}, {explain(error)}. Correct that option.") from error
    dialect = find_dialect(options.dialect, model)
    dialect = replace(dialect, max_pixels=options.max_pixels or dialect.max_pixels)
    return ChatPolicy(spec.text, _ApiModel(model, options), dialect)


class _ApiModel:
    def __init__(self, model: str, options: _Options) -> None:
        url, self._key = (os.environ.get(name, "").strip() for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY"))
        if not url and not self._key:
            raise InputError("Set OPENAI_BASE_URL to your server, such as http://localhost:8000/v1, or OPENAI_API_KEY.")
        if url and not _is_url(url):
            raise InputError("OPENAI_BASE_URL is not a URL. Write it like http://localhost:8000/v1.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY holds a character that no key has. Copy the key again.")
        # The client repeats a request after a time-out, a 429 or a 5xx, and honours Retry-After.
        self._client = openai.OpenAI(
            base_url=url or _OPENAI,  # given None, it would take an empty variable for the URL
            api_key=self._key or "none",
            timeout=options.timeout,
            max_retries=options.retries,
        )
        self._model, self._options = model, options
        self._unsupported: set[str] = set()

    def complete(self, messages: Sequence[ChatMessage], schema: dict[str, Any] | None = None) -> str:
        """A setting that the server refuses is left out, and if that helps, it stays out."""
        extras: dict[str, Any] = {"temperature": 0, "max_tokens": self._options.max_tokens}
        if schema:
            shape = {"name": "action", "strict": True, "schema": schema}
            extras["response_format"] = {"type": "json_schema", "json_schema": shape}
        chat: list[Any] = [_as_json(message) for message in messages]
        dropped = set(self._unsupported)
        while True:
            sent = {name: value for name, value in extras.items() if name not in dropped}
            try:
                completion = self._client.chat.completions.create(model=self._model, messages=chat, **sent)
                break
            except openai.APIStatusError as error:
                blamed = {name for name in sent if name in str(error.body)} or sent.keys() & {"response_format"}
                if error.status_code not in _REFUSED or not blamed:
                    raise self._failure(error) from error
                dropped |= blamed
            except (openai.OpenAIError, ValueError) as error:
                raise self._failure(error) from error
        self._unsupported = dropped
        try:
            text, ending = _text(completion.choices[0].message), completion.choices[0].finish_reason
        except (AttributeError, LookupError, TypeError) as error:
            raise self._failure(error) from error
        if ending == "length" and not text.strip():  # a reasoning model's hidden thoughts count towards the limit
            raise ModelError(
                f"{self._model} ran out of tokens before it answered. "
                f"Add `?max_tokens={8 * self._options.max_tokens}` to the policy, or give the server a longer context."
            )
        return text

    def _failure(self, error: Exception) -> ModelError:
        url = self._client.base_url
        server = f"{url.host}:{url.port}" if url.port else url.host
        if isinstance(error, openai.APITimeoutError):
            return ModelError(
                f"{server} timed out after {self._options.timeout:g} s. Add `?timeout=600` to the policy."
            )
        if isinstance(error, openai.APIConnectionError):
            return ModelError(f"Cannot reach {server}. Start the server, or check OPENAI_BASE_URL.")
        if not isinstance(error, openai.APIStatusError):
            return ModelError(
                f"{server} did not answer with a chat completion. Check that OPENAI_BASE_URL ends in /v1."
            )
        fix = {
            401: "Check OPENAI_API_KEY.",
            403: "Check OPENAI_API_KEY.",
            404: "Check the model's name, and that OPENAI_BASE_URL ends in /v1.",
            429: "Wait, or add `?retries=10` to the policy.",
        }.get(error.status_code, "Check the server's log, and that the model takes images.")
        # Not `error.message`, which holds the server's words only if they come in OpenAI's own shape.
        body: Any = error.body
        said = str((body.get("message") or body.get("detail") or body) if isinstance(body, dict) else body or "")
        said = " ".join((said.replace(self._key, "...") if self._key else said).split())[:300].rstrip(".")
        return ModelError(f"{server} refused {self._model} with {error.status_code} ({said or 'no reason'}). {fix}")


def _is_url(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return False
    return url.scheme in {"http", "https"} and bool(url.host)


def _as_json(message: ChatMessage) -> dict[str, Any]:
    if not message.image:
        return {"role": message.role, "content": message.text}
    url = f"data:image/png;base64,{base64.b64encode(to_png(message.image)).decode()}"
    parts = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": message.text}]
    return {"role": message.role, "content": parts}


def _text(message: Any) -> str:
    """Some servers cut a tool call out of the text. Put it back."""
    calls = [json.dumps({"arguments": call.function.arguments}) for call in message.tool_calls or ()]
    return "".join([message.content or "", *(f"<tool_call>{call}</tool_call>" for call in calls)])
