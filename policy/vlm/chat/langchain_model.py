"""Any LangChain chat model, and so those of Anthropic, Gemini, Bedrock and Azure."""

from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langsmith import tracing_context
from pydantic import Field

from anyscreen.devices.errors import InputError, ModelError
from anyscreen.episodes.schema import Usage
from anyscreen.policy.loading.errors import needs_extra
from anyscreen.policy.spec import PolicySpec
from anyscreen.policy.vlm.chat.dialect import ChatMessage, one_line
from anyscreen.policy.vlm.chat.model import Completion, as_json
from anyscreen.policy.vlm.chat.options import ChatOptions
from anyscreen.policy.vlm.chat.policy import ChatPolicy

_ENDING_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")
_CUT = {"length", "max_tokens", "model_context_window_exceeded"}
_DECLINED = {"refusal", "content_filter", "content_filtered", "guardrail_intervened", "safety", "prohibited_content"}


class _LangChainOptions(ChatOptions):
    max_tokens: int = Field(default=4096, ge=1)


def langchain_policy(model: BaseChatModel, **options: object) -> ChatPolicy:
    named = next(filter(None, (getattr(model, key, None) for key in ("model", "model_name", "model_id"))), None)
    name = f"langchain:{named if isinstance(named, str) else type(model).__name__}"
    dialect = ChatOptions.checked(options, name).spoken_by(name.partition(":")[2])
    return ChatPolicy(name, _LangChainModel(model, name, "Raise the model's `max_tokens`."), dialect)


def named_policy(spec: PolicySpec) -> ChatPolicy:
    """For `langchain:PROVIDER:MODEL`. The provider's package finds its own keys."""
    options = _LangChainOptions.of(spec)
    if not spec.target:
        raise InputError(f"{spec.name!r} names no model. Write it like langchain:anthropic:MODEL.")
    with needs_extra("langchain"):
        from langchain.chat_models import init_chat_model
    try:
        model = init_chat_model(spec.target, max_tokens=options.max_tokens)
    except Exception as error:  # noqa: BLE001  (each provider has errors of its own, as for a missing key)
        fix = "Check the provider's package and key, and that the policy is like langchain:anthropic:MODEL."
        raise InputError(f"Cannot load {spec.name}: {_gist(error)}. {fix}") from None
    advice = f"Add `?max_tokens={4 * options.max_tokens}` to the policy."
    dialect = options.spoken_by(spec.target.partition(":")[2] or spec.target)
    return ChatPolicy(spec.text, _LangChainModel(model, spec.name, advice), dialect)


class _LangChainModel:
    def __init__(self, model: BaseChatModel, name: str, longer_replies: str) -> None:
        self._model, self._name, self.longer_replies = model, name, longer_replies

    def complete(
        self,
        messages: Sequence[ChatMessage],
        schema: dict[str, Any] | None = None,
        tools: Sequence[dict[str, Any]] = (),
    ) -> Completion:
        try:
            with tracing_context(enabled=False):  # a LANGSMITH_TRACING left in the shell would upload each screen
                reply = self._model.invoke([as_json(message) for message in messages])
        except Exception as error:  # each provider has errors of its own
            raise ModelError(f"{self._name} failed: {_gist(error)}. Check its key and the model's name.") from error
        endings = {str(reply.response_metadata.get(key)).lower() for key in _ENDING_KEYS}
        if why := reply.additional_kwargs.get("refusal") or next(iter(endings & _DECLINED), ""):
            raise ModelError(f"{self._name} declined to answer ({why}). Reword the command, or use another model.")
        return Completion(str(reply.text), _usage_of(reply.usage_metadata), is_cut=bool(endings & _CUT))


def _usage_of(counted: Any) -> Usage | None:
    if not counted:
        return None
    cached = counted.get("input_token_details", {}).get("cache_read") or 0
    return Usage(input_tokens=counted["input_tokens"], cached_tokens=cached, output_tokens=counted["output_tokens"])


def _gist(error: Exception) -> str:
    """Without the values that pydantic quotes, among which may be a key."""
    return one_line(str(error).partition("[type=")[0])[:300].rstrip(".") or type(error).__name__
