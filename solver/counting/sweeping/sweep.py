"""The frontier method: count the walks through a room without taking any.

The sweep runs from the last junction back to the first. The invariant: for each word that the frontier
could hold, `counts` has the total weight of the ways to complete such a walk among the junctions ahead.
A word's count is the sum of those of the words it can lead to, so a stage is a few look-ups in bulk.
"""

from collections.abc import Callable
from functools import cache, reduce

from solver.counting.budget import Meter
from solver.counting.planning.plan import SEEKING, SETTLED, Stage
from solver.counting.planning.schedule import Schedule
from solver.counting.sweeping.layers import Transition
from solver.counting.sweeping.limbs import Counts
from solver.counting.sweeping.tables import Table, table_of


def sweep(schedule: Schedule, meter: Meter, weights: list[list[int]]) -> int:
    """The total weight of the walks. One that ends at a junction weighs what its last corridor is given."""
    plan = schedule.plan
    weight_bits = max(max(each, default=0) for each in weights).bit_length()
    works = plan.works(weight_bits)
    plan.spare_memory(meter.memory, weight_bits)  # the schedule could not know how long the weights would be
    meter.reserve(sum(works) - sum(plan.works()))
    tables = holding(schedule.held)
    counts = {SETTLED: Counts.of([1, 0])}  # the finished word, and "no word"
    for stage, table_work in zip(reversed(range(len(works))), schedule.table_works, strict=True):
        counts = step_back(counts, plan.stages[stage], weights[stage], tables)
        meter.advance(works[stage] + table_work)
    return counts[SEEKING].first()


def holding(transitions: set[Transition]) -> Callable[[Transition], Table]:
    """`table_of`, but never forgetting these tables."""
    held = cache(table_of)
    return lambda transition: held(transition) if transition in transitions else table_of(transition)


def step_back(
    after: dict[int, Counts], stage: Stage, weights: list[int], tables: Callable[[Transition], Table]
) -> dict[int, Counts]:
    """The counts before a junction, from those after it."""
    before: dict[int, Counts] = {}
    for source, target, transition in stage.flows:
        table = tables(transition)
        part = after[target].gather(table) if source == target else weighed(after[target], table, weights)
        before[source] = before[source].plus(part) if source in before else part
    return before


def weighed(counts: Counts, table: Table, weights: list[int]) -> Counts:
    """The counts that a table names, each row of it multiplied by its weight."""
    if len(set(weights)) == 1:
        return counts.gather(table).times(weights[0])
    rows = (counts.gather(table[row : row + 1]).times(weight) for row, weight in enumerate(weights) if weight)
    return reduce(Counts.plus, rows)
