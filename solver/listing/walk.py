"""Every path, by a depth-first walk that takes only the moves its guide offers."""

from collections.abc import Iterator

from solver.listing.grid import Grid
from solver.listing.junctions import Junctions
from solver.listing.winding import guide_for
from solver.maze import Maze, Path


def blocks(maze: Maze, moves: str, first: Path | None = None) -> Iterator[bytes]:
    """Every path from `first` on, as lines."""
    grid = Grid(maze, moves)
    guide = guide_for(grid)
    if not guide:
        return
    junctions = Junctions(grid)
    route = bytearray()
    cell, heading = grid.start, ""
    choices = []
    while True:
        if cell == grid.goal:
            yield bytes(route) + b"\n"
            if not choices:
                return
            first = None
            cell, heading, exits, mark, length = choices.pop()
            guide.rewind(mark)
            del route[length:]
        else:
            exits = guide.exits(cell, heading)
            if first:
                exits = exits[exits.index(first[len(route)]) :]
        mark = guide.take(cell, heading, exits[0])
        if exits[1:]:
            choices.append((cell, heading, exits[1:], mark, len(route)))
        letters, cell, heading = junctions[cell][exits[0]]
        route += letters


def paths(maze: Maze, moves: str, first: Path | None = None) -> Iterator[Path]:
    """Every path in the order that the textbook search finds them, from the path `first` on."""
    for block in blocks(maze, moves, first):
        yield from block.decode().splitlines()


def first_path(maze: Maze, moves: str) -> Path | None:
    """The path that the textbook search finds first."""
    return next(paths(maze, moves), None)
