"""Whether the goal is still in reach, for a walk that is free to go where it is not."""

from typing import NamedTuple

from solver.listing.grid import Grid
from solver.listing.winding import guide_for
from solver.maze import Cell, Maze, neighbour


class Visit(NamedTuple):
    """A promising cell of the route."""

    number: int
    heading: str
    mark: int  # takes back the move that led here
    onward: dict[Cell, str]  # the promising neighbours, and the move to each


class Reach:
    """Follows a depth-first walk. After a set-up in linear time, each method takes constant time."""

    def __init__(self, maze: Maze, moves: str) -> None:
        self.grid = Grid(maze, moves)
        self.guide = guide_for(self.grid)
        self.visits = [Visit(0, "", 0, {maze.start: ""} if self.guide else {})]  # one before the start
        self.astray = 0  # cells entered after the last promising one

    def allows(self, cell: Cell) -> bool:
        """Whether the goal is in reach from this neighbour of the last cell, without touching the route."""
        return not self.astray and cell in self.visits[-1].onward

    def enter(self, cell: Cell) -> None:
        """Add a cell to the route, the start first."""
        if not self.guide or not self.allows(cell):
            self.astray += 1
            return
        last, number = self.visits[-1], self.grid.number(cell)
        move = last.onward[cell]
        mark = self.guide.take(last.number, last.heading, move) if move else 0
        exits = "" if number == self.grid.goal else self.guide.exits(number, move)
        self.visits.append(Visit(number, move, mark, {neighbour(cell, way): way for way in exits}))

    def leave(self) -> None:
        """Take the last cell off the route."""
        if not self.guide or self.astray:
            self.astray -= 1
        else:
            self.guide.rewind(self.visits.pop().mark)

    def promising_depth(self) -> int:
        """How many cells of the route, from the start, are the beginning of a path."""
        return len(self.visits) - 1
