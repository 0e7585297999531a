import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from anyscreen.devices import InputError
from anyscreen.policy.grid import best_grid
from anyscreen.policy.vlm.gridded.views import cut


@pytest.mark.parametrize(
    ("size", "grid"),
    [
        ((1920, 1080), (5, 3)),
        ((1280, 720), (4, 2)),
        ((828, 1792), (2, 6)),
        ((1668, 2224), (3, 4)),
        ((1080, 2160), (1, 2)),
        ((2048, 2048), (1, 1)),
        ((160, 210), (3, 4)),
    ],
)
def test_the_papers_algorithm(size, grid):
    assert best_grid(*size, paper=True) == grid


@pytest.mark.parametrize(("size", "grid"), [((1080, 2160), (3, 5)), ((2048, 2048), (4, 4)), ((160, 210), (1, 1))])
def test_the_default_is_not_fooled_by_an_exact_aspect(size, grid):
    assert best_grid(*size) == grid


@given(st.integers(1, 9000), st.integers(1, 9000), st.integers(2, 12), st.booleans())
def test_every_grid_is_within_the_limit(width, height, limit, paper):
    grid = best_grid(width, height, limit, paper=paper)
    assert min(grid) >= 1
    assert sum(grid) <= limit


@pytest.mark.parametrize("arguments", [(0, 10), (10, -1), (math.nan, 5), (10, 10, 1), (10, 10, 10**9), (10, 10, 8, 0)])
def test_impossible_sizes_are_refused(arguments):
    with pytest.raises(InputError):
        best_grid(*arguments)


def test_a_change_at_a_tiles_edge_touches_only_it_and_the_overview():
    picture = Image.new("RGB", (300, 200), "white")
    before = cut(picture, 96, 8)
    picture.paste("black", (100, 0, 200, 100))
    after = cut(picture, 96, 8)
    assert (after.columns, after.rows) == (3, 2)
    assert [n for n in range(7) if before.keys[n] != after.keys[n]] == [1, 6]
