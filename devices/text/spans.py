"""Read a value that has several parts: the two ends of a range, the levels of a path, or a list."""

import re

_BETWEEN_ENDS = re.compile(r"(?i)\s+(?:to|until|till|through|and|bis|au|al|hasta|-)\s+|\s*(?:\.\.+|[–—~～→])\s*")


def ends_of(text: str) -> list[str]:
    """`from 20 to 80` and `20-80` have two ends. Any other text is its own only one."""
    bare = re.sub(r"(?i)^(from|between|von|du)\s+", "", text.strip())
    if joined := re.fullmatch(r"(\D?[\d.,]+|\d\d?:\d\d) ?- ?(\D?[\d.,]+\D?|\d\d?:\d\d)", bare):
        return [joined[1], joined[2]]
    ends = _BETWEEN_ENDS.split(bare)
    return ends if len(ends) == 2 and all(ends) else [text.strip()]


def levels_of(path: str) -> list[str]:
    """`Europe > Norway > Oslo`, from the top down."""
    return re.split(r"\s+[>/›»→]\s+", path.strip())


def members_of(text: str) -> list[str]:
    return [member.strip() for member in re.split(r"[,;\n]", text) if member.strip()]
