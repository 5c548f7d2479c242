"""Estimates, for a search that is past the budget for counting.

The maze is surveyed as for an exact count, and each room gets the best method that there is time for:
an exact sweep, a sampled sweep, or the growth of the count with each loop, measured on patches.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from solver.counting.budget import (
    EXACT_PART,
    MAX_SAMPLE,
    SAMPLE_PLANNING,
    SAMPLE_STATES,
    SAMPLED_LOOPS,
    WEIGHT_BITS,
    Meter,
)
from solver.counting.count import whole_tree
from solver.counting.estimating.patches import bits_per_loop
from solver.counting.exact import Counter, Job, Weights, count_walks, counters_for
from solver.counting.guides import guide_for
from solver.counting.planning.plan import Plan
from solver.counting.planning.planner import choose
from solver.counting.rooms import Room
from solver.counting.totals import Tally, Totals
from solver.errors import OverBudgetError
from solver.maze import Maze


def estimate_search(maze: Maze, moves: str) -> Totals:
    """Roughly the paths, calls and steps of the textbook search for all paths. A maze has one estimate."""
    method = partial(rough_counters, rng=Random(f"{maze} {maze.start} {maze.goal}"))
    calls, paths = whole_tree(maze, guide_for(maze, moves, Meter(), with_calls=True, method=method))
    # The two are sampled apart, but each path has its own call at the goal and its own call before that.
    return Totals.of(Tally(calls if calls >= paths else 2 * paths, paths), moves)


def rough_counters(jobs: list[Job], meter: Meter, rng: Random) -> list[list[Counter]]:
    """Counters for the jobs, which come largest first."""
    small = affordable(jobs[::-1], meter)[::-1]
    large = jobs[: len(jobs) - len(small)]
    guesser = Guesser([job.room for job in large], rng)
    counters = [guesser.counters(job) for job in large] + small
    return [[partial(rounded, counter) for counter in each] for each in counters]


def affordable(jobs: list[Job], meter: Meter) -> list[list[Counter]]:
    """Exact counters for as many of the first jobs as there is work for."""
    allowance = Meter(EXACT_PART)
    counters: list[list[Counter]] = []
    with suppress(OverBudgetError):
        for job in jobs:
            counters.append(counters_for(job, allowance, meter))
    return counters


def rounded(counter: Counter, weights: Weights) -> int:
    """The counter's answer from only the leading bits of the weights, which may have thousands."""
    shift = max(0, max(weights.values()).bit_length() - WEIGHT_BITS)
    return counter({cell: weight >> shift or 1 for cell, weight in weights.items()}) << shift


class Guesser:
    """Counters for the rooms that are too large to count."""

    def __init__(self, rooms: list[Room], rng: Random) -> None:
        self.rooms = rooms
        self.rng = rng
        self.loops = sum(room.loops for room in rooms)

    def counters(self, job: Job) -> list[Counter]:
        if self.loops <= SAMPLED_LOOPS:
            with suppress(OverBudgetError):  # too wide even to sample
                share = replace(SAMPLE_PLANNING, work=SAMPLE_PLANNING.work // len(self.rooms))
                return [partial(self.sampled, job.room, plan) for plan in choose(*job, Meter(share))]
        return [partial(self.extrapolated, job.room)]

    def sampled(self, room: Room, plan: Plan, weights: Weights) -> int:
        from solver.counting.estimating.sample import sampled_sweep  # NumPy

        states = min(MAX_SAMPLE, SAMPLE_STATES // self.loops)
        sweep = partial(sampled_sweep, plan, states, self.rng.getrandbits(64))
        try:
            return count_walks(room, plan, sweep, weights)
        except OverBudgetError:  # none of the sample came through
            return self.extrapolated(room, weights)

    def extrapolated(self, room: Room, weights: Weights) -> int:
        """The heaviest cell is taken for the far side of the room; half as many walks reach any other."""
        whole, part = divmod(self.growth * room.loops, 1)
        weight = sum(weights.values()) + max(weights.values())
        return (weight * round(2 ** (part + 15)) << int(whole)) >> 16

    @cached_property
    def growth(self) -> float:
        return bits_per_loop(self.rooms, self.rng)
