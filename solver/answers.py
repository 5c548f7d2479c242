"""The paths that a search answers with, by the quickest way to them rather than by tracing it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from solver import listing
from solver.errors import OverBudgetError
from solver.limits import REPLAY_STEPS, SKIPPED_CELLS, SKIPPED_PATHS
from solver.maze import MOVE_NAMES, Maze, Path
from solver.search import FOLLOWERS, Search
from solver.tracing import Frame, trace

if TYPE_CHECKING:
    from solver.counting import Budget

Progress = Callable[[int, int], None]


def paths(
    maze: Maze,
    search: Search | None = None,
    first: int = 1,
    budget: Budget | None = None,
    progress: Progress | None = None,
) -> Iterator[Path]:
    """The search's paths in the order found, from number `first` on. With no budget, no work is refused."""
    for block in path_blocks(maze, search or Search(), first, budget, progress):
        yield from block.decode().splitlines()


def path_blocks(
    maze: Maze, search: Search, first: int = 1, budget: Budget | None = None, progress: Progress | None = None
) -> Iterator[bytes]:
    """The same paths as blocks of whole lines, which is how millions are best written."""
    if search.bug or search.algo != "backtrack":
        found = traced_paths(maze, search, REPLAY_STEPS if budget else None)
        yield from (f"{path}\n".encode() for number, path in enumerate(found, 1) if number >= first)
    elif search.find == "all":
        if (path := path_at(maze, search.moves, first, budget, progress)) is not None:
            yield from listing.blocks(maze, search.moves, path if first > 1 else None)
    elif first == 1:
        find = listing.first_path if search.find == "first" else listing.shortest_path
        if (path := find(maze, search.moves)) is not None:
            yield f"{path}\n".encode()


def path_at(
    maze: Maze, moves: str, number: int, budget: Budget | None, progress: Progress | None
) -> Path | None:
    """Path `number` of the textbook search: an early one by listing, a late one by counting."""
    if number <= listed_paths(maze):
        return next(islice(listing.paths(maze, moves), number - 1, None), None)
    from solver import counting  # NumPy is slow to import

    try:
        return counting.path_at(maze, moves, number, budget, progress)
    except OverBudgetError as error:
        if budget is None:
            raise
        reach = f"only its first {listed_paths(maze):,} paths can be reached here"
        raise OverBudgetError(f"This maze is too open to count, so {reach}.") from error


def listed_paths(maze: Maze) -> int:
    """How many paths can be reached by listing those before them."""
    return max(SKIPPED_PATHS, SKIPPED_CELLS // (len(maze.open_cells) + 50))


def traced_paths(maze: Maze, search: Search, most_steps: int | None) -> Iterator[Path]:
    """The paths of a search that has no short cut to them."""
    frame = Frame()
    for event in trace(maze, search, frame):
        if event.kind == "found":
            yield frame.route
        if most_steps and frame.step > most_steps:
            raise OverBudgetError(
                f"This search finds {frame.paths:,} paths in the {most_steps:,} steps it is run for."
            )


def no_path_reason(maze: Maze, search: Search) -> str:
    """Why a search that found nothing did so, as a sentence."""
    match listing.why_no_path(maze, search.moves):
        case "start-wall":
            return "The start is a wall."
        case "goal-wall":
            return "The goal is a wall."
        case "cut-off":
            return "The goal is cut off from the start."
        case "moves":
            off = " or ".join(name for move, name in MOVE_NAMES.items() if move not in search.moves)
            return f"Every way to the goal needs a move that is switched off: {off}."
    if search.algo in FOLLOWERS:
        return "The maze has a path, but the goal does not touch the wall that this hand follows."
    return "The maze has a path, but the bug keeps the search from finding it."
