"""Estimates, for a search that is past the budget for counting."""

from solver.counting.budget import Meter
from solver.counting.count import whole_tree
from solver.counting.exact import Counter, Job
from solver.counting.guides import guide_for
from solver.counting.plan import LOOP_BITS
from solver.counting.totals import Totals
from solver.maze import Maze


def estimate_search(maze: Maze, moves: str) -> Totals:
    """Roughly the paths, calls and steps of the textbook search for all paths."""
    return Totals.of(whole_tree(maze, guide_for(maze, moves, Meter(), True, rough_counters)), moves)


def rough_counters(jobs: list[Job], meter: Meter) -> list[list[Counter]]:
    return [[by_loops(job.room.loops())] for job in jobs]


def by_loops(loops: int) -> Counter:
    return lambda weights: sum(weights.values()) << int(LOOP_BITS * loops)
