"""Turn a name into a policy. Each kind is imported only when it is asked for."""

from pathlib import Path

from anyscreen.devices.errors import InputError
from anyscreen.policy.base import Policy


def load_policy(name: str | Path = "pointer") -> Policy:
    """Load `pointer`, or a folder that `anyscreen train` wrote."""
    folder = Path(name).expanduser()
    if name == "pointer" or (folder / "pointer.safetensors").is_file():
        from anyscreen.policy.pointer.policy import PointerPolicy

        return PointerPolicy(None if name == "pointer" else folder)
    raise InputError(f"Unknown policy {str(name)!r}. Give `pointer` or a folder that `anyscreen train` wrote.")
