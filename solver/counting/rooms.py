"""A maze as rooms, and a room as junctions joined by corridors.

A room is a part of the maze that no single cell cuts in two (a biconnected component). A walk enters
it at its door, and once it leaves it cannot come back, so each room can be counted alone.

Here a cell is one number, row × STRIDE + column, and a port is one side of a cell: cell × 4 + side.
"""

from collections.abc import Container, Iterator
from functools import cached_property

from solver.limits import MAX_SIDE
from solver.maze import Cell

STRIDE = MAX_SIDE + 1  # one spare column keeps the ends of rows apart
SIDES = (-1, STRIDE, 1, -STRIDE)  # left, down, right, up: anticlockwise


def number(cell: Cell) -> int:
    return cell[0] * STRIDE + cell[1]


def rooms_from(cells: Container[int], root: int) -> Iterator[tuple[int, list[int]]]:
    """The door and the other cells of each room in reach of `root`, the farthest first (Tarjan's method)."""
    found = {root: 0}
    trail = [root]  # cells not yet given to a room
    stack = []
    cell, sides, low, place = root, iter(SIDES), 0, 0
    while True:
        for side in sides:
            near = cell + side
            if near in found:
                if found[near] < low:
                    low = found[near]
            elif near in cells:
                stack.append((cell, sides, low, place))
                cell, sides, low, place = near, iter(SIDES), len(found), len(trail)
                found[near] = low
                trail.append(near)
                break
        else:
            if not stack:
                return
            reached, first = low, place
            cell, sides, low, place = stack.pop()
            if reached >= found[cell]:  # nothing beyond reaches back past this cell
                yield cell, trail[first:]
                del trail[first:]
            elif reached < low:
                low = reached


class Room(dict[int, tuple[int, ...]]):
    """A room with loops. For a port of a junction, it gives the far ends of the junction's other
    corridors, anticlockwise. Corridors are followed on demand, since a hopeless room is soon given up.
    """

    def __init__(self, door: int, cells: list[int]) -> None:
        self.door = door
        self.cells = {door, *cells}
        self.far_end: dict[int, int] = {}
        self.corridor: dict[int, list[int]] = {}  # the cells between a port and its far end

    def __missing__(self, port: int) -> tuple[int, ...]:
        ports = self.ports(port >> 2)
        ends = [self.follow(own) for own in ports]
        for place, own in enumerate(ports):
            self[own] = (*ends[place + 1 :], *ends[:place])
        return self[port]

    def ports(self, cell: int) -> list[int]:
        """The sides of the cell that lead on within the room."""
        return [cell * 4 + side for side, offset in enumerate(SIDES) if cell + offset in self.cells]

    def follow(self, port: int) -> int:
        """The port at which the corridor from this one reaches a junction. The door counts as one."""
        if port not in self.far_end:
            passed: list[int] = []
            leaving = port
            while True:
                cell = (leaving >> 2) + SIDES[leaving & 3]
                arriving = cell * 4 + (leaving & 3 ^ 2)
                ports = self.ports(cell)
                if len(ports) > 2 or cell == self.door:
                    break
                passed.append(cell)
                leaving = sum(ports) - arriving
            self.far_end[port] = arriving
            self.corridor[port] = passed
        return self.far_end[port]

    def outward_from(self, first: int) -> list[int]:
        """The room's cells, the nearest to this one first."""
        order, unseen = [first], self.cells - {first}
        for cell in order:
            for side in SIDES:
                if cell + side in unseen:
                    unseen.remove(cell + side)
                    order.append(cell + side)
        return order

    @cached_property
    def loops(self) -> int:
        """How many corridors could be walled before the room became a tree."""
        cells = self.cells
        return sum([(cell + 1 in cells) + (cell + STRIDE in cells) for cell in cells]) - len(cells) + 1
