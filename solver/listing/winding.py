"""The guide for all four moves. It never floods: on a flat map, a look at a cell's corners is enough.

Join the corners of cells wherever no move crosses between them. Each group is an *island*: a lump of
wall, the outside, or a lone corner among four open cells. Now fix one path as the *reference*. Any
other path, followed by the reference backwards, is a closed loop, and it winds round each island a
whole number of times. From one corner of a cell to the next, clockwise, that number

    rises by 1 where the reference leaves the cell, and falls by 1 where it enters;
    falls by 1 where the path leaves the cell, and rises by 1 where it enters.

So a route settles the winding of each island that it touches. Invariant: the route can be completed
exactly when it has given no island two different windings. A route that touches an island again has
fenced off one side of itself, and the winding comes out the same only if it turns to the goal's side.
"""

from collections.abc import Iterable
from itertools import product

from solver.listing.grid import BACK, Grid
from solver.listing.guide import Guide
from solver.listing.one_way import OneWayGuide

CLOCKWISE = "URDL"


def find_islands(grid: Grid) -> list[int]:
    """The island of each corner, which has the number of the cell below and to the right of it."""
    stride, cells = grid.stride, grid.open
    joins = ((1, 0, -stride), (-1, -1, -1 - stride), (stride, 0, -1), (-stride, -stride, -stride - 1))
    island = [-1] * grid.size
    for first in range(grid.size):
        corners = [first] if island[first] < 0 else []
        for corner in corners:
            island[corner] = first
            for step, one, other in joins:  # the next corner, and the cells on either side of the way there
                crossed = corner + one in cells and corner + other in cells
                if not crossed and 0 <= corner + step < grid.size and island[corner + step] < 0:
                    island[corner + step] = first
                    corners.append(corner + step)
    return island


def find_rises(grid: Grid, reference: list[tuple[int, str]]) -> dict[str, list[int]]:
    """For each side of each cell, 1 if the reference leaves by it, -1 if it enters, else 0."""
    rise = {side: [0] * grid.size for side in CLOCKWISE}
    for cell, move in reference:
        rise[move][cell] = 1
        rise[BACK[move]][cell + grid.step[move]] = -1
    return rise


class WindingGuide:
    """Keeps the winding of each island that the route has touched, in the order touched."""

    def __init__(self, grid: Grid, distance: dict[int, int]) -> None:
        self.island = find_islands(grid)
        self.rise = find_rises(grid, grid.descend(distance))
        self.winding: dict[int, int] = {}
        self.first_moves = "".join(move for move in grid.moves if grid.start + grid.step[move] in distance)
        self.corner_after = {"U": 1, "R": grid.stride + 1, "D": grid.stride, "L": 0}
        # For each heading, a cell's back, left, front and right; and those of the last three that are free.
        self.sides = {CLOCKWISE[turn]: tuple(CLOCKWISE * 3)[turn + 2 : turn + 6] for turn in range(4)}
        self.in_order = {
            (heading, *free): "".join(m for m in grid.moves if m in sides[1:] and free[sides.index(m) - 1])
            for heading, sides in self.sides.items()
            for free in product((False, True), repeat=3)
        }

    def ahead(self, cell: int, heading: str) -> tuple[int, int, int, int]:
        """The islands ahead on the left and right, and their windings if the walk goes straight on."""
        back, left, front, right = self.sides[heading]
        island, corner, rise, winding = self.island, self.corner_after, self.rise, self.winding
        return (
            island[cell + corner[left]],
            island[cell + corner[front]],
            winding[island[cell + corner[back]]] + rise[left][cell],
            winding[island[cell + corner[right]]] - rise[right][cell],
        )

    def exits(self, cell: int, heading: str) -> str:
        if not heading:
            return self.first_moves
        left, right, on_left, on_right = self.ahead(cell, heading)
        was_left, was_right = self.winding.get(left), self.winding.get(right)
        # A turn puts the island that it passes on the route's other side, which changes its winding by 1.
        keep_left, keep_right = was_left in (None, on_left), was_right in (None, on_right)
        apart = left != right
        return self.in_order[
            heading,
            was_left != on_left and keep_right and (apart or on_left - 1 == on_right),
            keep_left and keep_right and (apart or on_left == on_right),
            keep_left and was_right != on_right and (apart or on_left == on_right + 1),
        ]

    def take(self, cell: int, heading: str, move: str) -> int:
        mark = len(self.winding)
        if heading:
            left, right, on_left, on_right = self.ahead(cell, heading)
            self.winding[left] = on_left - (move == self.sides[heading][1])
            self.winding[right] = on_right + (move == self.sides[heading][3])
        else:
            self.set_out(cell, move)
        return mark

    def set_out(self, start: int, move: str) -> None:
        """Settle the four corners of the start. Only differences matter, so counting begins at 0."""
        winding = 0
        for side in CLOCKWISE:
            winding += self.rise[side][start] - (side == move)
            self.winding[self.island[start + self.corner_after[side]]] = winding

    def windings_round(self, cells: Iterable[int]) -> dict[int, int]:
        """All that the exits of these cells of the route depend on."""
        islands = {self.island[cell + corner] for cell in cells for corner in self.corner_after.values()}
        return {island: self.winding[island] for island in islands}

    def rewind(self, mark: int) -> None:
        while len(self.winding) > mark:
            self.winding.popitem()


def guide_for(grid: Grid) -> Guide | None:
    """The guide for the grid's moves; None if there is no path."""
    distance = grid.distances()
    if grid.start not in distance:
        return None
    return WindingGuide(grid, distance) if len(grid.moves) == len(CLOCKWISE) else OneWayGuide(grid)
