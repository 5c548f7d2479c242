"""A small maze with exactly k paths: add a wall while there are too many, and remove one while too few."""

from collections.abc import Iterator
from itertools import islice

from solver.errors import InputError
from solver.generate.dice import Dice, all_cells, around, maze_of
from solver.generate.limits import EXERCISE_PATHS, EXERCISE_SIDE, EXERCISE_TRIES
from solver.generate.scattered import scatter
from solver.listing import paths
from solver.maze import Maze, check_size
from solver.search import ALL_MOVES

CUT_OFF_CHANCE = 0.1  # of keeping a wall that leaves no path; never to do so can get the search stuck


def with_paths(height: int, width: int, k: int, seed: int) -> Maze:
    """A maze with exactly k paths by all four moves, in which no open cell is cut off from both ends."""
    check_size(height, width)
    dice = Dice(seed)
    if max(height, width) > EXERCISE_SIDE:
        limit = f"{EXERCISE_SIDE}×{EXERCISE_SIDE}"
        raise InputError(
            f"A maze with a chosen number of paths can be at most {limit}, not {height}×{width}."
        )
    if not 0 <= k <= EXERCISE_PATHS:
        raise InputError(f"paths must be from 0 to {EXERCISE_PATHS}.")
    for maze, count in islice(candidates(height, width, k, dice), EXERCISE_TRIES):
        if count == k:
            return with_dead_ends(maze, k, dice)
    raise InputError(
        f"No {height}×{width} maze with exactly {k} paths was found. Try another seed or a larger size."
    )


def count_up_to(most: int, maze: Maze) -> int:
    return len(list(islice(paths(maze, ALL_MOVES), most)))


def candidates(height: int, width: int, k: int, dice: Dice) -> Iterator[tuple[Maze, int]]:
    """A run of mazes, each with its number of paths, which swings about k."""
    inner = all_cells(height, width)[1:-1]
    maze = scatter(height, width, 0.3, int(dice.roll() * 2**32), solvable=True)
    count = count_up_to(k + 1, maze)
    yield maze, count
    while choices := [cell for cell in inner if maze.is_open(cell) == (count > k)]:
        changed = maze_of(height, width, maze.open_cells ^ {dice.pick(choices)})
        new_count = count_up_to(k + 1, changed)
        yield changed, new_count
        if new_count or dice.roll() < CUT_OFF_CHANCE:
            maze, count = changed, new_count


def with_dead_ends(maze: Maze, k: int, dice: Dice) -> Maze:
    """The maze's k paths, and as many other cells beside them as can be open without adding a path."""
    kept = {maze.start, maze.goal}.union(*map(maze.cells_of, paths(maze, ALL_MOVES)))
    untried = set(all_cells(maze.height, maze.width)) - kept
    while beside := sorted(cell for cell in untried if kept.intersection(around(cell))):
        cell = dice.pick(beside)
        untried.remove(cell)
        if count_up_to(k + 1, maze_of(maze.height, maze.width, kept | {cell})) == k:
            kept.add(cell)
    return maze_of(maze.height, maze.width, kept)
