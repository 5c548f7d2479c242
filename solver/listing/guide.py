"""A guide tells a walk, in constant time, which moves can still lead to the goal.

A walk is at a cell with a *heading*, the move that brought it there ("" at the start).
It takes only the moves that the guide offers, and stops at the goal.
"""

from solver.listing.grid import BACK, Grid


class Guide:
    """What every guide can do. One whose answers depend on the route overrides all three methods."""

    def exits(self, cell: int, heading: str) -> str:
        """The moves from here that begin a way to the goal, in the order tried."""
        raise NotImplementedError

    def take(self, cell: int, heading: str, move: str) -> int:
        """Note that the walk leaves by this move; a mark by which to take that back."""
        return 0

    def rewind(self, mark: int) -> None:
        """Take back the move with this mark, and every later one."""


class OneWayGuide(Guide):
    """With a move missing, a walk can meet itself only by turning straight back, so the route is no matter."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.hopeful: dict[str, set[int]] = {move: set() for move in grid.moves}  # cells to leave by a move
        arrivals = [(grid.goal, move) for move in grid.moves]
        while arrivals:
            cell, move = arrivals.pop()
            before = cell - grid.step[move]
            if before in grid.open and before != grid.goal and before not in self.hopeful[move]:
                self.hopeful[move].add(before)
                arrivals += [(before, heading) for heading in grid.moves if heading != BACK[move]]

    def exits(self, cell: int, heading: str) -> str:
        return "".join([m for m in self.grid.moves if cell in self.hopeful[m] and BACK[m] != heading])
