"""Orders in which to sweep a room's junctions. The states triple with each slot, so narrow is everything.

A sweep grows from a junction on the room's outer wall. The frontier is the ports at which corridors
from swept junctions arrive, from left to right. A junction is ready when its ports stand side by side
there; sweeping it puts its other corridors in their place, so the frontier never crosses itself.
"""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from solver.counting.planning.headings import Heading
from solver.counting.rooms import Room

Frontier = tuple[int, ...]
Trails = dict[Frontier, "Trail"]

RANKS_PER_SLOT = 20  # how far each sweep of a beam lets them all stray to save one slot


class Visit(NamedTuple):
    """One junction of a sweep, with a port of each corridor that it takes from and gives to the frontier."""

    junction: int
    at: int
    ins: Frontier
    outs: Frontier


class Attempt(NamedTuple):
    visits: list[Visit]  # none, if the sweep grew too wide
    frontiers: int  # how many it weighed


def width_of(visits: list[Visit]) -> int:
    """The most slots that the frontier has."""
    return max(accumulate(len(visit.outs) - len(visit.ins) for visit in visits))


def reverse(visits: list[Visit]) -> list[Visit]:
    """The same frontiers, met in the opposite order."""
    return [Visit(junction, at, outs, ins) for junction, at, ins, outs in reversed(visits)]


def first_visit(room: Room, heading: Heading) -> Visit:
    """The junction next to the room's first corner, with the outer wall at both ends of its frontier."""
    before, after = room.ports(min(room.cells, key=heading))
    port = room.follow(before if after - before == 1 else after)
    return Visit(port >> 2, 0, (), (*room[port], room.follow(port)))


def ready(room: Room, frontier: Frontier) -> Iterator[tuple[int, int, int]]:
    """For each junction that can be swept: how much wider it makes the frontier, its slot, and its ports."""
    junctions = [port >> 2 for port in frontier]
    at = 0
    while at < len(junctions):
        ins = junctions.count(junctions[at])
        if ins == 1 or junctions[at : at + ins].count(junctions[at]) == ins:
            yield len(room[frontier[at]]) + 1 - 2 * ins, at, ins
            at += ins
        else:
            at += 1


def advance(room: Room, frontier: Frontier, growth: int, at: int, ins: int) -> tuple[Visit, Frontier]:
    """The visit to a junction that is ready, and the frontier after it."""
    outs = room[frontier[at]][: ins + growth]
    visit = Visit(frontier[at] >> 2, at, frontier[at : at + ins], outs)
    return visit, frontier[:at] + outs + frontier[at + ins :]


def straight_sweep(room: Room, heading: Heading, widest: int) -> Attempt:
    """A sweep that widens only when it must, and then at the junction that the heading ranks first."""
    visits = [first_visit(room, heading)]
    frontier = visits[0].outs
    while 0 < len(frontier) <= widest:
        moves = list(ready(room, frontier))
        move = min(moves)
        if move[0] > 0:
            move = min([(heading(frontier[each[1]] >> 2), each) for each in moves])[1]
        visit, frontier = advance(room, frontier, *move)
        visits.append(visit)
    return Attempt([] if frontier else visits, len(visits))


class Trail(NamedTuple):
    """A sweep in progress, as a linked list."""

    states: int  # roughly, in all its frontiers
    ranks: int  # summed over its junctions: the less, the closer it has kept to the heading
    visit: Visit
    before: "Trail | None"


def beam_sweep(room: Room, heading: Heading, widest: int, junctions: list[int], beam: int) -> Attempt:
    """The best of `beam` sweeps that are grown side by side."""
    rank = {junction: place for place, junction in enumerate(sorted(junctions, key=heading))}
    first = first_visit(room, heading)
    trails = {first.outs: Trail(0, 0, first, None)}
    weighed = 0
    while trails and () not in trails:
        weighed += len(trails)
        trails = grow(room, trails, rank, widest, beam)
    visits = []
    trail = trails.get(())
    while trail:
        visits.append(trail.visit)
        trail = trail.before
    return Attempt(visits[::-1], weighed)


def grow(room: Room, trails: Trails, rank: dict[int, int], widest: int, beam: int) -> Trails:
    """The best sweeps that are one junction longer. Width alone would lead them all astray together."""
    options = []
    for frontier, trail in trails.items():
        moves = list(ready(room, frontier))
        narrowest = min(moves)
        for move in moves if narrowest[0] > 0 else [narrowest]:
            width, ranks = len(frontier) + move[0], trail.ranks + rank[frontier[move[1]] >> 2]
            if width <= widest:
                options.append((width * RANKS_PER_SLOT * beam + ranks, trail.states, ranks, move, frontier))
    grown: Trails = {}
    for _, states, ranks, move, frontier in sorted(options):
        visit, after = advance(room, frontier, *move)
        grown.setdefault(after, Trail(states + 3 ** len(after), ranks, visit, trails[frontier]))
        if len(grown) == beam:
            break
    return grown
