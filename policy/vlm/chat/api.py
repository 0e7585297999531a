"""A model behind an OpenAI-style API: vLLM, SGLang, Ollama, llama.cpp or a hosted one."""

import json
import os
import re
from collections.abc import Sequence
from typing import Any

import httpx
from pydantic import Field

from anyscreen.devices.errors import InputError, ModelError
from anyscreen.episodes.schema import Usage
from anyscreen.policy.loading.errors import needs_extra
from anyscreen.policy.spec import PolicySpec
from anyscreen.policy.vlm.chat.dialect import ChatMessage, one_line
from anyscreen.policy.vlm.chat.model import Completion, as_json
from anyscreen.policy.vlm.chat.options import ChatOptions
from anyscreen.policy.vlm.chat.policy import ChatPolicy

with needs_extra("openai"):
    import openai

_OPENAI = "https://api.openai.com/v1"
_REFUSED = {400, 422, 501}
_DEFAULT_MAX_TOKENS = 4096
# What a server says when it refuses each setting that a request can do without.
_COMPLAINTS = {
    "temperature": "temperature",
    "max_tokens": "max_tokens",
    "max_completion_tokens": "max_completion_tokens",
    "response_format": "response_format|schema|grammar",
    "tools": "tool",
}


class _Options(ChatOptions):
    max_tokens: int | None = Field(default=None, ge=1)
    reasoning_effort: str | None = Field(default=None, pattern=r"^[a-z]+$")
    thinking: bool | None = None
    timeout: float = Field(default=120, gt=0, allow_inf_nan=False)
    retries: int = Field(default=4, ge=0, le=100)


def api_policy(spec: PolicySpec) -> ChatPolicy:
    model, options = spec.model(), _Options.of(spec)
    dialect = options.spoken_by(model)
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
        self._max_tokens = options.max_tokens or _DEFAULT_MAX_TOKENS
        self._unsupported: set[str] = set()

    @property
    def longer_replies(self) -> str:
        return f"Add `?max_tokens={4 * self._max_tokens}` to the policy, or give the server a longer context."

    def complete(
        self,
        messages: Sequence[ChatMessage],
        schema: dict[str, Any] | None = None,
        tools: Sequence[dict[str, Any]] = (),
    ) -> Completion:
        """A setting of ours that the server refuses is left out, and if that helps, it stays out."""
        chat: list[Any] = [as_json(message) for message in messages]
        refused, suspected = set(self._unsupported), set[str]()
        while True:
            sent = self._settings(schema, tools, without=refused | suspected)
            try:
                completion = self._client.chat.completions.create(model=self._model, messages=chat, **sent)
                break
            except openai.APIStatusError as error:
                is_a_refusal, is_a_crash = error.status_code in _REFUSED, error.status_code == 500
                if (is_a_refusal or is_a_crash) and (blamed := self._blamed(error, sent)):
                    refused |= blamed
                elif (is_a_refusal or is_a_crash) and "response_format" in sent:
                    (refused if is_a_refusal else suspected).add("response_format")  # a 500 may be any outage
                else:
                    raise self._failure(error) from error
            except (openai.OpenAIError, ValueError) as error:
                raise self._failure(error) from error
        self._unsupported = refused
        try:
            return self._read(completion)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise self._failure(error) from error

    def _settings(
        self, schema: dict[str, Any] | None, tools: Sequence[dict[str, Any]], without: set[str]
    ) -> dict[str, Any]:
        options, shape = self._options, {"name": "reply", "strict": True, "schema": schema}
        settings = {
            "temperature": 0,
            "max_completion_tokens" if "max_tokens" in without else "max_tokens": self._max_tokens,
            "response_format": schema and {"type": "json_schema", "json_schema": shape},
            "tools": list(tools) or None,
            "reasoning_effort": options.reasoning_effort,
        }
        if options.thinking is not None:
            settings["extra_body"] = {"chat_template_kwargs": {"enable_thinking": options.thinking}}
        return {name: value for name, value in settings.items() if value is not None and name not in without}

    def _blamed(self, error: openai.APIStatusError, sent: dict[str, Any]) -> set[str]:
        """A limit that the user set is never dropped."""
        said = _words_of(error)
        blamed = {name for name, complaint in _COMPLAINTS.items() if name in sent and re.search(complaint, said)}
        if self._options.max_tokens and "max_completion_tokens" in sent and "max_" in said:
            raise self._failure(error) from error
        return blamed | ({"max_completion_tokens"} & sent.keys() if "max_tokens" in said else set())

    def _read(self, completion: Any) -> Completion:
        message, ending = completion.choices[0].message, completion.choices[0].finish_reason
        if message.refusal or ending == "content_filter":
            why = one_line(message.refusal or "the provider's content filter stopped it")[:300].rstrip(".")
            raise ModelError(f"{self._model} declined to answer ({why}). Reword the command, or use another model.")
        # Some servers cut a tool call out of the text. Put it back.
        calls = [json.dumps({"arguments": call.function.arguments}) for call in message.tool_calls or ()]
        text = "".join([message.content or "", *(f"<tool_call>{call}</tool_call>" for call in calls)])
        return Completion(text, _usage_of(completion.usage), is_cut=ending == "length")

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
        said = _words_of(error)
        said = one_line(said.replace(self._key, "...") if self._key else said)[:300].rstrip(".")
        fix = _fix_for(error.status_code, said.lower())
        return ModelError(f"{server} refused {self._model} with {error.status_code} ({said or 'no reason'}). {fix}")


def _words_of(error: openai.APIStatusError) -> str:
    """Not `error.message`, which holds the server's words only if they come in OpenAI's own shape."""
    body: Any = error.body
    return str((body.get("message") or body.get("detail") or body) if isinstance(body, dict) else body or "")


def _fix_for(status: int, said: str) -> str:
    if status in {401, 403}:
        return "Check OPENAI_API_KEY."
    if status == 404:
        return "Check the model's name, and that OPENAI_BASE_URL ends in /v1."
    if status == 429:
        return "Wait, or add `?retries=10` to the policy."
    if re.search("max_(completion_)?tokens|reasoning_effort|chat_template_kwargs", said):
        return "Change that option of the policy."
    if re.search("context|too long", said):
        return "Give the server a longer context, or lower the policy's `max_text`, `screenshots` or `max_pixels`."
    if re.search("image|multimodal|vision", said):
        return "Add `?screenshots=1` to the policy, or `?screenshots=0` for a model that reads only text."
    return "Check the server's log, and that the model takes images."


def _usage_of(counted: Any) -> Usage | None:
    if not (counted and counted.prompt_tokens):
        return None
    cached = getattr(counted.prompt_tokens_details, "cached_tokens", 0) or 0
    return Usage(input_tokens=counted.prompt_tokens, cached_tokens=cached, output_tokens=counted.completion_tokens or 0)


def _is_url(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return False
    return url.scheme in {"http", "https"} and bool(url.host)
