"""Planning focus moves, on grids of any shape."""

from hypothesis import given
from hypothesis import strategies as st

from anyscreen.devices import Box, Element, Role, Screen
from anyscreen.devices.native.device import AXES
from anyscreen.devices.native.focus import TvCapture, move_focus


class Grid:
    """Posters row by row, the last row short. As on tvOS, an arrow that points at no poster does nothing."""

    def __init__(self, count, columns, focus):
        self.cells = [(n % columns, n // columns) for n in range(count)]
        self.focus, self.moves = self.cells[focus], 0

    def view(self):
        posters = {
            (x, y): Element(
                role=Role.BUTTON,
                label=f"Film {x} {y}",
                box=Box(250 * x, 400 * y, 250 * x + 200, 400 * y + 300),
                state=frozenset({"focused"} if (x, y) == self.focus else ()),
            )
            for x, y in self.cells
        }
        screen = Screen(platform="appletv", width=1920, height=1080, elements=tuple(posters.values()))
        return TvCapture(screen, posters[self.focus].box)

    def press(self, arrow):
        if (to := (self.focus[0] + AXES[arrow][0], self.focus[1] + AXES[arrow][1])) in self.cells:
            self.focus, self.moves = to, self.moves + 1
        return self.view()


@given(st.integers(1, 40), st.integers(1, 7), st.data())
def test_every_poster_of_a_grid_is_reached_by_a_shortest_way(count, columns, data):
    first, last = (data.draw(st.integers(0, count - 1)) for _ in range(2))
    grid = Grid(count, columns, first)
    move_focus(grid.view().screen.elements[last], grid.view(), grid.press)
    assert grid.focus == grid.cells[last]
    assert grid.moves == sum(abs(a - b) for a, b in zip(grid.cells[first], grid.cells[last], strict=True))
