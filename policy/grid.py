"""Adaptive N-gridding: how many columns and rows of tiles a screenshot is cut into."""

import math

from anyscreen.devices.errors import InputError

__all__ = ["best_grid"]

MAX_LIMIT = 64


def best_grid(width: int, height: int, limit: int = 8, cell: int = 336, paper: bool = False) -> tuple[int, int]:
    """Return the `(columns, rows)` of `cell`-pixel tiles that distort a screenshot least, with a sum within `limit`.

    `paper=True` is Algorithm 1 of Ferret-UI 2, which multiplies the change of aspect by the change of area. An exact
    aspect match zeroes that product, so a 2048x2048 screen gets one tile. The default adds the two axes' errors.
    """
    if not all(0 < side < math.inf for side in (width, height, cell)):
        raise InputError(f"Cannot grid {width}x{height} pixels into cells of {cell}. Give sizes above zero.")
    if not 2 <= limit <= MAX_LIMIT:
        raise InputError(f"The grid limit is {limit}, but it bounds columns plus rows. Give 2 to {MAX_LIMIT}.")
    across, down = width / cell, height / cell

    def cost(grid: tuple[int, int]) -> float:
        columns, rows = grid
        if not paper:
            return math.log(columns / across) ** 2 + math.log(rows / down) ** 2
        aspect = math.sqrt(abs(columns / rows - across / down) * abs(rows / columns - down / across))
        return aspect * abs(columns * rows - across * down) / (across * down)

    return min(((columns, rows) for columns in range(1, limit) for rows in range(1, limit - columns + 1)), key=cost)
