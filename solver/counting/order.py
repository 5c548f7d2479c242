"""Orders in which to sweep a room's junctions. The states triple with each slot, so narrow is everything.

A sweep grows from a junction on the room's outer wall. The frontier is the ports at which corridors
from swept junctions arrive, from left to right. A junction is ready when its ports stand side by side
there; sweeping it puts its other corridors in their place, so the frontier never crosses itself.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solver.counting.rooms import STRIDE, Room

Frontier = tuple[int, ...]
Heading = Callable[[int], int]  # ranks the cells, like the words of a page

HEADINGS: list[Heading] = [
    lambda cell: cell,
    lambda cell: cell % STRIDE * STRIDE + cell // STRIDE,
    lambda cell: -cell,
    lambda cell: -(cell % STRIDE * STRIDE + cell // STRIDE),
    lambda cell: cell // STRIDE * STRIDE - cell % STRIDE,
    lambda cell: cell % STRIDE * STRIDE - cell // STRIDE,
    lambda cell: cell % STRIDE - cell // STRIDE * STRIDE,
    lambda cell: cell // STRIDE - cell % STRIDE * STRIDE,
]


class Visit(NamedTuple):
    """One junction of a sweep, with a port of each corridor that it takes from and gives to the frontier."""

    junction: int
    at: int
    ins: Frontier
    outs: Frontier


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


def straight_sweep(room: Room, heading: Heading, widest: int) -> tuple[list[Visit] | None, int]:
    """A sweep that widens only when it must, and then along the heading; and the frontiers it weighed."""
    visits = [first_visit(room, heading)]
    frontier = visits[0].outs
    while 0 < len(frontier) <= widest:
        choices = list(ready(room, frontier))
        choice = min(choices)
        if choice[0] > 0:
            choice = min([(heading(frontier[each[1]] >> 2), each) for each in choices])[1]
        visit, frontier = advance(room, frontier, *choice)
        visits.append(visit)
    return None if frontier else visits, len(visits)


class Trail(NamedTuple):
    """A sweep in progress, as a linked list."""

    states: int
    visit: Visit
    before: "Trail | None"


def beam_sweep(room: Room, heading: Heading, widest: int, beam: int) -> tuple[list[Visit] | None, int]:
    """The best of `beam` sweeps grown side by side, the narrowest kept; and the frontiers it weighed."""
    first = first_visit(room, heading)
    trails = {first.outs: Trail(0, first, None)}
    weighed = 0
    while trails and () not in trails:
        weighed += len(trails)
        trails = grow(room, trails, widest, beam)
    visits = []
    trail = trails.get(())
    while trail:
        visits.append(trail.visit)
        trail = trail.before
    return visits[::-1] or None, weighed


def grow(room: Room, trails: dict[Frontier, Trail], widest: int, beam: int) -> dict[Frontier, Trail]:
    """The best sweeps that are one junction longer."""
    options = []
    for frontier, trail in trails.items():
        choices = list(ready(room, frontier))
        narrowest = min(choices)
        for choice in choices if narrowest[0] > 0 else [narrowest]:
            options.append((len(frontier) + choice[0], trail.states, choice, frontier))
    grown: dict[Frontier, Trail] = {}
    for width, states, choice, frontier in sorted(options):
        if width > widest or len(grown) == beam:
            break
        visit, after = advance(room, frontier, *choice)
        grown.setdefault(after, Trail(states + 3**width, visit, trails[frontier]))
    return grown
