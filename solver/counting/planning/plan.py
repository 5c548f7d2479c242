"""A sweep laid out stage by stage, with what it will cost, before any of it is done.

A walk starts at the door and ends at one of the junctions in `ends`. At each frontier it is either
still SEEKING its far end or has SETTLED it behind the frontier, and each case has a layer of its own.
"""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from solver.counting.budget import JUNCTION_WORK, LIMB_BITS, TABLE_WORK
from solver.counting.planning.order import Visit
from solver.counting.sweeping.layers import Layer, Transition, entries, size
from solver.errors import OverBudgetError

SEEKING, SETTLED = range(2)
LOOP_BITS = 0.8  # about what each loop adds to the length of a count

# Where an end of the walk is. At the side of the frontier, no strand can pass around it.
AHEAD, AT_SIDE, INSIDE = range(3)


class Stage(NamedTuple):
    """What one junction does: transitions, each between two of the cases SEEKING and SETTLED."""

    flows: tuple[tuple[int, int, Transition], ...]
    entries: int  # in its tables
    states: int  # before and after it


class Plan(NamedTuple):
    visits: list[Visit]
    stages: list[Stage]

    def limbs(self, weight_bits: int = 0) -> list[int]:
        """About how long the counts are at each stage. They grow from the last stage to the first."""
        bits, limbs = float(weight_bits), []
        for visit in reversed(self.visits):
            bits += LOOP_BITS * max(0, len(visit.outs) - 1)
            limbs.append(1 + int(bits) // LIMB_BITS)
        return limbs[::-1]

    def works(self, weight_bits: int = 0) -> list[int]:
        """The work of each stage, once its tables are made."""
        pairs = zip(self.stages, self.limbs(weight_bits), strict=True)
        return [JUNCTION_WORK + stage.entries * (1 + limbs) * 2 // 3 for stage, limbs in pairs]

    def memory(self, weight_bits: int = 0) -> int:
        """The bytes of the largest stage's counts, words and tables."""
        pairs = zip(self.stages, self.limbs(weight_bits), strict=True)
        return max([stage.states * (8 + 12 * limbs) + stage.entries * 4 for stage, limbs in pairs])

    def spare_memory(self, allowed: int, weight_bits: int = 0) -> int:
        """The bytes that the sweep leaves over, or a refusal."""
        needed = self.memory(weight_bits)
        if needed > allowed:
            raise OverBudgetError(
                f"Counting this needs {max(stage.states for stage in self.stages):,} states at once, "
                f"about {needed // 10**6:,} MB; the limit is {allowed // 10**6:,} MB."
            )
        return allowed - needed


def lay_out(visits: list[Visit], door: int, ends: Container[int]) -> Plan:
    """The stages of a sweep in this order."""
    ends_left = sum(visit.junction in ends for visit in visits)
    stages = []
    width, start, end = 0, AHEAD, AHEAD
    for junction, at, ins, outs in visits:
        before = width, start, end, ends_left > 0
        place = AT_SIDE if at in (0, width - len(ins)) else INSIDE
        if junction == door:
            start = place
        elif junction in ends:
            end, ends_left = max(end, place), ends_left - 1
        width += len(outs) - len(ins)
        stages.append(stage_of(before, (width, start, end, ends_left > 0), at, len(ins), junction in ends))
    return Plan(visits, stages)


Phase = tuple[int, int, int, bool]  # the width, where the start and the far end are, and if ends lie ahead


def layers_of(phase: Phase) -> dict[int, Layer]:
    """The layer of each case that a walk can be in."""
    width, start, end, ends_ahead = phase
    loose, nested = int(start != AHEAD), int(start == INSIDE)
    layers = {SEEKING: Layer(width, loose, nested)} if ends_ahead else {}
    if end != AHEAD:
        layers[SETTLED] = Layer(width, loose + 1, nested + (end == INSIDE))
    return layers


@lru_cache(maxsize=8192)
def stage_of(before: Phase, after: Phase, at: int, ins: int, may_end: bool) -> Stage:
    sources, targets = layers_of(before), layers_of(after)
    flows = tuple(
        (source, target, Transition(sources[source], targets[target], at, ins))
        for source in sources
        for target in targets
        if source == target or (may_end and source == SEEKING)
    )
    states = sum(map(size, (*sources.values(), *targets.values())))
    return Stage(flows, sum(entries(transition) for _, _, transition in flows), states)


def work_of(plans: list[Plan], cached: Container[Transition]) -> int:
    """The work of these sweeps, if each table that is not cached has to be made once."""
    used = {transition for plan in plans for stage in plan.stages for _, _, transition in stage.flows}
    tables = [transition for transition in used if transition not in cached]
    return sum(sum(plan.works()) for plan in plans) + TABLE_WORK * sum(map(entries, tables))
