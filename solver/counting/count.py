"""Exact counts of a whole search."""

from solver.counting.budget import Budget, Meter, Progress
from solver.counting.guides import Guide, guide_for
from solver.counting.totals import Tally, Totals
from solver.maze import Maze


def count_paths(
    maze: Maze, moves: str, budget: Budget | None = None, progress: Progress | None = None
) -> int:
    """How many paths there are."""
    return whole_tree(maze, guide_for(maze, moves, Meter(budget, progress), with_calls=False)).paths


def count_search(maze: Maze, moves: str, budget: Budget | None = None) -> Totals:
    """The paths, calls and steps of the textbook search for all paths."""
    return Totals.of(whole_tree(maze, guide_for(maze, moves, Meter(budget), with_calls=True)), moves)


def whole_tree(maze: Maze, guide: Guide) -> Tally:
    return guide.count(maze.start) if maze.is_open(maze.start) else Tally(0, 0)
