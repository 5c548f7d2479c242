"""How fast a maze's paths multiply, judged from patches of it that are small enough to count.

Each loop multiplies the number of paths by much the same factor wherever the walls look alike.
"""

from math import log2
from random import Random

from solver.counting.budget import CELL_WORK, PATCH_LOOPS, PATCH_WORK, Meter
from solver.counting.rooms import STRIDE, Room, rooms_from
from solver.counting.survey import Spot, survey
from solver.limits import MAX_SIDE


def bits_per_loop(rooms: list[Room], rng: Random) -> float:
    """How much longer, in bits, each loop of these rooms makes a count."""
    meter = Meter()
    cells = [sorted(room.cells) for room in rooms]
    bits, loops = 0.0, 0
    while meter.done < PATCH_WORK:
        [place] = rng.choices(range(len(rooms)), list(map(len, cells)))
        patch = patch_around(rng.choice(cells[place]), rooms[place], meter)
        bits += log2(paths_across(patch, meter))
        loops += patch.loops
    return bits / loops


def patch_around(centre: int, room: Room, meter: Meter) -> Room:
    """The largest room in a square about the cell, widened until that has enough loops or is everything."""
    reach = 4
    while True:
        window = square(centre, reach) & room.cells
        meter.spend(CELL_WORK * len(window))
        patch = Room(*max(rooms_from(window, centre), key=lambda each: len(each[1])))
        if patch.loops >= PATCH_LOOPS or window == room.cells:
            return patch
        reach += 1 + reach // 6


def square(centre: int, reach: int) -> set[int]:
    rows, columns = (
        range(max(0, at - reach), min(MAX_SIDE, at + reach + 1)) for at in divmod(centre, STRIDE)
    )
    return {row * STRIDE + column for row in rows for column in columns}


def paths_across(patch: Room, meter: Meter) -> int:
    """The number of paths between two cells that are far apart, such as opposite corners."""
    cells = patch.outward_from(patch.outward_from(min(patch.cells))[-1])
    region = dict.fromkeys(cells, Spot(0, 0)) | {cells[-1]: Spot(0, 1)}
    return survey(region, cells[0], meter).paths
