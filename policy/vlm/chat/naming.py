"""Read a name such as `openai:my-model?dialect=ui-tars`."""

from collections.abc import Set
from urllib.parse import parse_qsl

from anyscreen.devices.errors import InputError


def split_name(name: str, known: Set[str]) -> tuple[str, dict[str, str]]:
    """Return the model, and the options after its question mark."""
    scheme, _, rest = name.partition(":")
    if not (model := rest.partition("?")[0].strip()):
        raise InputError(f"{name!r} names no model. Write it like {scheme}:mPLUG/GUI-Owl-1.5-8B-Instruct.")
    return model, options_in(name, known)


def options_in(name: str, known: Set[str]) -> dict[str, str]:
    policy, _, query = name.partition("?")
    options = {key.replace("-", "_"): value for key, value in parse_qsl(query, keep_blank_values=True)}
    if unknown := sorted(options.keys() - known):
        raise InputError(f"{policy} has no option {unknown[0]!r}. It takes {', '.join(sorted(known))}.")
    return options
