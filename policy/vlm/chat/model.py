"""What a chat model is to a policy, wherever it runs."""

import base64
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from PIL.Image import Image

from anyscreen.devices.image import to_png
from anyscreen.episodes.schema import Usage
from anyscreen.policy.vlm.chat.dialect import ChatMessage

_CHARACTERS_A_TOKEN = 3
_PIXELS_A_TOKEN = 28**2


class Completion(NamedTuple):
    text: str
    usage: Usage | None = None
    """Its tokens, if the server counts them."""
    is_cut: bool = False
    """It ran into the limit on its length."""


class ChatModel(Protocol):
    @property
    def longer_replies(self) -> str:
        """A sentence on how to raise the limit on a reply's length."""
        ...

    def complete(
        self,
        messages: Sequence[ChatMessage],
        schema: dict[str, Any] | None = None,
        tools: Sequence[dict[str, Any]] = (),
    ) -> Completion:
        """The prompt also states the schema and the tools, so a model that cannot take them may ignore them."""
        ...


def estimated(messages: Sequence[ChatMessage], reply: str) -> Usage:
    pixels = sum(message.image.width * message.image.height for message in messages if message.image)
    sent = sum(len(message.text) for message in messages) // _CHARACTERS_A_TOKEN + pixels // _PIXELS_A_TOKEN
    return Usage(input_tokens=sent, output_tokens=len(reply) // _CHARACTERS_A_TOKEN, estimated=True)


def as_json(message: ChatMessage) -> dict[str, Any]:
    """In OpenAI's form, which LangChain takes too."""
    return {"role": message.role, "content": list(map(_part, message.parts)) if message.image else message.text}


def _part(part: str | Image) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {
        "type": "image_url",
        "image_url": {"url": f"data:image/png;base64,{base64.b64encode(to_png(part)).decode()}"},
    }
