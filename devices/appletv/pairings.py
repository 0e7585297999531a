"""The Apple TVs that this user has paired with, kept in a file that only they can read."""

import json
import os
import tempfile
from pathlib import Path

import platformdirs
from pydantic import Field

from anyscreen.devices.errors import DeviceError, InputError, explain, refuse_newer
from anyscreen.devices.folders import local_path
from anyscreen.devices.native import settings
from anyscreen.devices.screen import Frozen
from anyscreen.devices.text.values import plain

FORMAT = 1
MAX_BYTES = 1_000_000
PAIR = "Run `anyscreen pair`."


class Pairing(Frozen):
    identifier: str
    name: str
    host: str
    port: int = Field(ge=1, le=65535)
    credentials: str = Field(default="", repr=False)
    discovered: bool = False
    """It was found by a scan, so a scan can find it again when its port or address changes."""

    def answers_to(self, name: str) -> bool:
        return plain(name) in map(plain, (self.identifier, self.name, self.host, f"{self.host}:{self.port}"))


class _PairingsFile(Frozen):
    format: int
    pairings: list[Pairing]


def pairings_file() -> Path:
    named = settings.setting("ANYSCREEN_APPLETV_PAIRINGS")
    return local_path(named) if named else platformdirs.user_config_path("anyscreen") / "appletv.json"


def load_pairings() -> list[Pairing]:
    path = pairings_file()
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(MAX_BYTES))
        refuse_newer(stored, FORMAT, path)
        return _PairingsFile.model_validate(stored).pairings
    except FileNotFoundError:
        return []
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check its owner.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is damaged ({explain(error)}). Delete it, and run `anyscreen pair`.") from None


def save_pairing(pairing: Pairing) -> None:
    path, others = pairings_file(), [known for known in load_pairings() if known.identifier != pairing.identifier]
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)  # private from its first byte
        with os.fdopen(handle, "wb") as file:
            file.write(_PairingsFile(format=FORMAT, pairings=[*others, pairing]).model_dump_json(indent=2).encode())
        Path(draft).replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Set ANYSCREEN_APPLETV_PAIRINGS.") from error


def find_pairing(name: str) -> Pairing:
    known = load_pairings()
    found = [pairing for pairing in known if not name or pairing.answers_to(name)]
    if len(found) > 1:
        addresses = ", ".join(f"appletv:{pairing.identifier}" for pairing in found)
        raise InputError(f"Several Apple TVs are paired. Choose one: {addresses}.")
    if not found:
        others = f" Paired: {', '.join(pairing.name for pairing in known)}." if known else ""
        raise DeviceError(f"No Apple TV{f' called {name!r}' if name else ''} is paired. {PAIR}{others}")
    return found[0]
