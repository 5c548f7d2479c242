"""Every path, by a depth-first walk that takes only the moves its guide offers."""

from collections.abc import Iterable, Iterator

from solver.errors import InputError, quote
from solver.listing.endings import NEWLINE
from solver.listing.grid import Grid
from solver.listing.guide import Guide
from solver.listing.junctions import Junctions
from solver.listing.limits import BLOCK_BYTES
from solver.listing.one_way import OneWayEndings, OneWayGuide
from solver.listing.regions import RegionEndings
from solver.listing.winding import guide_for
from solver.maze import Maze, Path


class Walk:
    """A route from junction to junction, and the choices still open along it."""

    def __init__(self, junctions: Junctions, guide: Guide) -> None:
        self.junctions, self.guide = junctions, guide
        self.junction, self.heading = junctions.grid.start, ""
        self.goal = junctions.grid.goal
        self.route = bytearray(NEWLINE)
        self.passed: dict[int, tuple[str, int, int]] = {}  # the heading, mark and route length at each
        self.choices: list[tuple[int, str]] = []  # junctions with moves still to try

    def advance(self, exits: str) -> None:
        """Follow the first of these exits to the next junction, and keep the others for later."""
        junction, heading, move = self.junction, self.heading, exits[0]
        self.passed[junction] = heading, self.guide.take(junction, heading, move), len(self.route)
        if exits != move:
            self.choices.append((junction, exits[1:]))
        moves, self.junction, self.heading = self.junctions[junction][move]
        self.route += moves

    def finish(self, path: Path | None = None) -> bytes:
        """Go on to the goal, along this path or else by every first choice."""
        while self.junction != self.goal:
            exits = self.guide.exits(self.junction, self.heading)
            self.advance(exits[exits.index(path[len(self.route) - 1]) :] if path else exits)
        return bytes(self.route)

    def backtrack(self) -> None:
        """Go back to the latest choice, and take its next exit."""
        junction, exits = self.choices.pop()
        self.heading, mark, length = self.passed[junction]
        while self.junction != junction:
            self.junction, _ = self.passed.popitem()
        self.guide.rewind(mark)
        del self.route[length:]
        self.advance(exits)


def lines(grid: Grid, guide: Guide, first: Path | None) -> Iterator[bytes]:
    """The paths, each after a newline, one or many at a time."""
    junctions = Junctions(grid)
    walk = Walk(junctions, guide)
    endings = OneWayEndings(junctions, guide) if isinstance(guide, OneWayGuide) else RegionEndings(junctions)
    yield walk.finish(first)
    while walk.choices:
        walk.backtrack()
        if walk.junction != grid.goal and (
            state := endings.state_at(walk.junction, walk.heading, walk.passed)
        ):
            yield from endings.lines(bytes(walk.route), state)
        else:
            yield walk.finish()


def batches(pieces: Iterable[bytes]) -> Iterator[list[bytes]]:
    """Groups that start small and grow, so that nobody who wants a few paths waits for many."""
    batch, size, sent = [], 0, 0
    for piece in pieces:
        batch.append(piece)
        size += len(piece)
        if size >= BLOCK_BYTES or size * 8 >= sent:
            yield batch
            batch, size, sent = [], 0, sent + size
    if batch:
        yield batch


def check_path(maze: Maze, moves: str, path: Path) -> None:
    """Refuse anything but a path of this maze by these moves."""
    cells = maze.cells_of(path) if set(path) <= set(moves) else []
    if cells[-1:] != [maze.goal] or len(set(filter(maze.is_open, cells))) < len(cells):
        raise InputError(f"{quote(path)} is not a path of this maze with moves={moves}.")


def blocks(maze: Maze, moves: str, first: Path | None = None) -> Iterator[bytes]:
    """The same as `paths`, but faster: blocks of lines that each end in a newline."""
    grid = Grid(maze, moves)
    if first is not None:
        check_path(maze, moves, first)
    if guide := guide_for(grid):
        for head, *rest in batches(lines(grid, guide, first)):
            yield b"".join([head[1:], *rest, NEWLINE])


def paths(maze: Maze, moves: str, first: Path | None = None) -> Iterator[Path]:
    """Every path in the order that the textbook search finds them, from the path `first` on."""
    for block in blocks(maze, moves, first):
        yield from block.decode().splitlines()


def first_path(maze: Maze, moves: str) -> Path | None:
    """The path that the textbook search finds first."""
    return next(paths(maze, moves), None)
