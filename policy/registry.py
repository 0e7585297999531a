"""Turn a name into a policy. Each kind is imported only when it is asked for."""

from pathlib import Path

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import existing_file, local_path
from anyscreen.policy.base import Policy


def load_policy(name: str | Path = "pointer") -> Policy:
    """Load `pointer`, `smol`, a folder from `anyscreen train`, `hf:MODEL_ID`, `openai:MODEL`, or a server's URL."""
    if is_pointer(name):
        from anyscreen.policy.pointer.policy import PointerPolicy

        return PointerPolicy(None if name == "pointer" else local_path(name))
    if is_remote(name := str(name)):
        return _remote(name)
    from anyscreen.policy.vlm.bases import find_base

    if base := find_base(name):
        from anyscreen.policy.vlm.local import local_policy

        return local_policy(name, base)
    if existing_file(f"{name}/unfinished/samples/metadata.jsonl"):
        raise InputError(f"The training of {name} has not finished. Repeat its `anyscreen train` command to resume.")
    raise InputError(
        f"Unknown policy {name!r}. Give pointer, smol, a folder that `anyscreen train` wrote, "
        "hf:MODEL_ID, openai:MODEL, or the URL of `anyscreen serve`."
    )


def is_pointer(name: str | Path) -> bool:
    return name == "pointer" or bool(existing_file(f"{name}/pointer.safetensors"))


def is_remote(name: str) -> bool:
    return name.startswith(("openai:", "http://", "https://"))


def _remote(name: str) -> Policy:
    if name.startswith("openai:"):
        from anyscreen.policy.vlm.chat.api import api_policy

        return api_policy(name)
    from anyscreen.policy.serving.client import RemotePolicy

    return RemotePolicy(name)
