"""Turn a spec into a policy. Each kind is imported only when it is asked for."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from anyscreen.devices.errors import InputError, ModelError
from anyscreen.devices.folders import existing_file, local_path
from anyscreen.devices.plugins import Registry
from anyscreen.policy.base import LOOP, SEARCH, Policy
from anyscreen.policy.loading.errors import needs_torch
from anyscreen.policy.spec import PolicySpec

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

logger = logging.getLogger(__name__)

Loader = Callable[[PolicySpec], Policy]
"""What an entry point in `anyscreen.policies` names."""


def _pointer(spec: PolicySpec) -> Policy:
    from anyscreen.policy.pointer.policy import PointerPolicy

    if not is_pointer(spec.text):
        raise _unknown(spec)
    return PointerPolicy(None if spec.text == "pointer" else local_path(spec.text))


def _local(spec: PolicySpec) -> Policy:
    with needs_torch():
        from anyscreen.policy.vlm.bases import find_base

        if not (base := find_base(spec.text)):
            raise _unknown(spec)
        from anyscreen.policy.vlm.sighted import sighted_policy

        return sighted_policy(spec.text, base)


def _api(spec: PolicySpec) -> Policy:
    from anyscreen.policy.vlm.chat.api import api_policy

    return api_policy(spec)


def _langchain(spec: PolicySpec) -> Policy:
    from anyscreen.policy.vlm.chat.langchain_model import named_policy

    return named_policy(spec)


def from_langchain(model: "BaseChatModel", **options: object) -> Policy:
    """Make a policy of a LangChain chat model. The options are those of a spec, such as `dialect` and `screenshots`."""
    from anyscreen.policy.vlm.chat.langchain_model import langchain_policy

    return langchain_policy(model, **options)


def _served(spec: PolicySpec) -> Policy:
    from anyscreen.policy.serving.client import RemotePolicy

    return RemotePolicy(spec.text)


_NOT_POLICIES = {"person", "script", "replay", LOOP, SEARCH}  # what else a decision may be `by`
_REMOTE = {"openai": _api, "langchain": _langchain, "http": _served, "https": _served}
POLICIES: Registry[Loader] = Registry(
    "anyscreen.policies",
    {"pointer": _pointer, "hf": _local, **_REMOTE},
    reserved={"file", *_NOT_POLICIES},
    error=ModelError,
)


def load_policy(name: str | Path = "pointer") -> Policy:
    """Load `pointer`, `smol`, a trained folder, `hf:MODEL_ID`, `openai:MODEL`, a server's URL, or a plug-in's spec."""
    spec = checked_spec(name)
    logger.info("Loading the policy %s", spec.name)
    if loader := _weights_loader(spec):
        policy = loader(spec)
    else:
        with POLICIES.using(spec.scheme) as loader:
            policy = loader(spec)
            if not (hasattr(policy, "name") and hasattr(policy, "decide")):
                raise TypeError("what it loads has no `name` or no `decide`")
    # Not a wrapper, which would hide the policy's other methods. One with `__slots__` goes unmarked.
    with suppress(AttributeError):
        object.__setattr__(policy, "loaded_from", (spec.text,))
    return policy


def checked_spec(name: str | Path) -> PolicySpec:
    """Refuse what is neither a trained folder, a preset nor of a known scheme, without loading anything."""
    path = Path(name)
    passes_for_another = (name == Path("pointer") or str(path) in _NOT_POLICIES) and path.is_dir()
    spec = PolicySpec(str(path.absolute() if passes_for_another else name))
    if not (_weights_loader(spec) or spec.scheme in POLICIES):
        raise _unknown(spec)
    return spec


def is_pointer(name: str | Path) -> bool:
    return name == "pointer" or bool(existing_file(f"{name}/pointer.safetensors"))


def is_remote(name: str) -> bool:
    spec = PolicySpec(name)
    return spec.scheme in _REMOTE and not _weights_loader(spec)


def _weights_loader(spec: PolicySpec) -> Loader | None:
    """For a trained folder or a preset, which come before any scheme."""
    if is_pointer(spec.text):
        return _pointer
    from anyscreen.policy.loading.card import CARD_FILE
    from anyscreen.policy.vlm.gridded.config import PRESETS

    return _local if spec.scheme in PRESETS or existing_file(f"{spec.text}/{CARD_FILE}") else None


def _unknown(spec: PolicySpec) -> InputError:
    if existing_file(f"{spec.text}/unfinished/samples/metadata.jsonl"):
        fix = "Repeat its `anyscreen train` command to resume."
        return InputError(f"The training of {spec.text} has not finished. {fix}")
    plugins = "".join(f"{scheme}, " for scheme in POLICIES.plugins)
    return InputError(
        f"Unknown policy {spec.text!r}. Give pointer, smol, {plugins}a folder that `anyscreen train` wrote, "
        "hf:MODEL_ID, openai:MODEL, langchain:PROVIDER:MODEL, or the URL of `anyscreen serve`."
    )
