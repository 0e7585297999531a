"""`{{name}}` in a text stands for a variable or a secret."""

import re
from collections.abc import Mapping

PLACEHOLDER = re.compile(r"\{\{\s*([A-Za-z_]\w*)\s*\}\}")


def fill(template: str, values: Mapping[str, str]) -> str:
    """Put values in place of their `{{names}}`. Other placeholders, such as secrets, stay."""
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), template)


def variable_of(secret: str) -> str:
    """The environment variable that holds a secret. A password that was typed without a name is `$PASSWORD`."""
    return secret.upper() if re.fullmatch(r"password\d*", secret) else secret
