"""Choosing how to sweep a room. The dearer the best sweep so far, the longer we look for a better one."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solver.counting.budget import (
    CHOICE_WORK,
    HOPEFUL_WORK,
    MAX_WIDTH,
    PLANNING_SHARE,
    PLANNING_WORK,
    Meter,
)
from solver.counting.layers import Layer, size
from solver.counting.order import HEADINGS, Heading, Visit, beam_sweep, reverse, straight_sweep
from solver.counting.plan import Plan, lay_out, work_of
from solver.counting.rooms import Room
from solver.errors import OverBudgetError

BEAMS = (1, 4, 16, 64, 256)
STATE_BYTES = 40  # the least that a state takes: its word and its count, before and after a junction


class Choice(NamedTuple):
    """A plan for each set of end cells that was asked for, all in one order."""

    work: int
    plans: list[Plan]


def choose(room: Room, end_cells: list[set[int]], meter: Meter) -> list[Plan]:
    """The cheapest sweeps found of the walks from the door that end in each of these sets of cells."""
    memory = meter.memory
    widest = limit = widest_within(memory)
    best: Choice | None = None
    ends: list[set[int]] = []
    began = meter.done
    for beam, heading in attempts():
        visits, weighed = sweep_by(room, heading, widest, beam)
        meter.spend(weighed * CHOICE_WORK)
        if visits:
            ends = ends or [end_junctions(room, visits, cells) for cells in end_cells]
            for order in (visits, reverse(visits)):
                plans = [lay_out(order, room.door, junctions) for junctions in ends]
                work = work_of(plans, meter.tables)
                if best is None or work < best.work:
                    best, widest = Choice(work, plans), min(limit, width_of(order) + 1)
        if meter.done - began >= patience(best, meter):
            break
    if best is None:
        raise OverBudgetError(
            f"Counting this needs a frontier of more than {limit} cells, whose "
            f"{size(Layer(limit + 1, 0, 0)):,} states or more do not fit in {memory // 10**6:,} MB."
        )
    return best.plans


def attempts() -> Iterator[tuple[int, Heading]]:
    return ((beam, heading) for beam in BEAMS for heading in HEADINGS)


def sweep_by(room: Room, heading: Heading, widest: int, beam: int) -> tuple[list[Visit] | None, int]:
    return straight_sweep(room, heading, widest) if beam == 1 else beam_sweep(room, heading, widest, beam)


def patience(best: Choice | None, meter: Meter) -> int:
    """How much work the search for an order is worth."""
    if not meter.budget:
        return min(best.work // PLANNING_SHARE, PLANNING_WORK) if best else PLANNING_WORK // PLANNING_SHARE
    return min(best.work, meter.budget.work) // PLANNING_SHARE if best else HOPEFUL_WORK


def widest_within(memory: int) -> int:
    """The widest frontier whose smallest layer fits."""
    return sum(states * STATE_BYTES <= memory for states in smallest_layers())


@cache
def smallest_layers() -> list[int]:
    return [size(Layer(width, 0, 0)) for width in range(1, MAX_WIDTH + 1)]


def width_of(visits: list[Visit]) -> int:
    """The most slots that the frontier has."""
    width = widest = 0
    for visit in visits:
        width += len(visit.outs) - len(visit.ins)
        widest = max(widest, width)
    return widest


def end_junctions(room: Room, visits: list[Visit], cells: set[int]) -> set[int]:
    """The junctions, but for the door, that are among the cells or have a corridor through one."""
    return {
        junction
        for junction, _, ins, outs in visits
        if junction in cells or any(not cells.isdisjoint(room.corridor[port]) for port in ins + outs)
    } - {room.door}
