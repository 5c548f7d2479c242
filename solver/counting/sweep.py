"""The frontier method: count the walks through a room without taking any.

The sweep runs from the last junction back to the first. The invariant: for each word that the frontier
could hold, `counts` has the total weight of the ways to complete such a walk among the junctions ahead.
A word's count is the sum of those of the words it can lead to, so a stage is a few look-ups in bulk.
"""

from collections import Counter
from functools import reduce

from solver.counting.budget import TABLE_WORK, Meter
from solver.counting.layers import Transition
from solver.counting.limbs import DIGIT_BITS, Counts
from solver.counting.plan import SEEKING, SETTLED, Plan, Stage, entries
from solver.counting.tables import Table, table_of

FEW_STATES = 400  # up to here, Python's own ints multiply faster than limbs do


def sweep(plan: Plan, weights: list[list[int]], meter: Meter) -> int:
    """The total weight of the walks. One that ends at a junction weighs what its last corridor is given."""
    weight_bits = max(max(each, default=0) for each in weights).bit_length()
    works = plan.works(weight_bits)
    meter.reserve(sum(works) - sum(plan.works()))  # the plan did not know how long the weights would be
    shelf = Shelf(plan, plan.spare_memory(meter.memory, weight_bits), meter)
    as_ints = weight_bits > DIGIT_BITS and max(stage.states for stage in plan.stages) <= FEW_STATES
    counts = {SETTLED: Counts.of([1, 0], as_ints)}  # the finished word, and "no word"
    for stage, weight, work in zip(plan.stages[::-1], weights[::-1], works[::-1], strict=True):
        counts = step_back(counts, stage, weight, shelf)
        meter.advance(work)
    return counts[SEEKING].first()


def step_back(
    after: dict[int, Counts], stage: Stage, weights: list[int], shelf: "Shelf"
) -> dict[int, Counts]:
    """The counts before a junction, from those after it."""
    before: dict[int, Counts] = {}
    for source, target, transition in stage.flows:
        table = shelf.take(transition)
        part = after[target].gather(table) if source == target else weighed(after[target], table, weights)
        before[source] = before[source].plus(part) if source in before else part
    return before


def weighed(counts: Counts, table: Table, weights: list[int]) -> Counts:
    """The counts that a table names, each row of it multiplied by its weight."""
    if len(set(weights)) == 1:
        return counts.gather(table).times(weights[0])
    rows = (counts.gather(table[row : row + 1]).times(weight) for row, weight in enumerate(weights) if weight)
    return reduce(Counts.plus, rows)


class Shelf:
    """Holds the tables that a sweep will need again, as far as memory allows."""

    def __init__(self, plan: Plan, spare: int, meter: Meter) -> None:
        self.uses = Counter(transition for stage in plan.stages for _, _, transition in stage.flows)
        self.held: dict[Transition, Table] = {}
        self.spare = spare
        self.meter = meter

    def take(self, transition: Transition) -> Table:
        table = self.held.pop(transition, None)
        if table is None:
            table = self.make(transition)
        else:
            self.spare += table.nbytes
        self.uses[transition] -= 1
        if self.uses[transition] and table.nbytes <= self.spare:
            self.held[transition] = table
            self.spare -= table.nbytes
        return table

    def make(self, transition: Transition) -> Table:
        if transition not in self.meter.made:
            self.meter.made.add(transition)
            self.meter.advance(TABLE_WORK * entries(transition))
        return table_of(transition)
