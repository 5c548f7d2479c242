"""Headings: rankings of a room's cells, which tell a sweep where to widen when it has to.

The first cell of a heading is always a corner of the room's outer wall.
"""

from collections.abc import Callable

from solver.counting.rooms import SIDES, STRIDE, Room

Heading = Callable[[int], int]

# Like the words of a page: by rows and by columns, from each corner.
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


def along_corridors(room: Room, straight: Heading) -> Heading:
    """Outward from the straight heading's corner, round every bend, and through one branch at a time.

    The smaller branch goes first, so that few wait on the frontier at once. The order is built backward,
    from the farthest cell: each cell joins the branches beyond it into one.
    """
    branch_of: dict[int, list[int]] = {}
    for cell in reversed(room.outward_from(min(room.cells, key=straight))):
        beyond = [branch_of[cell + side] for side in SIDES if cell + side in branch_of]
        largest = max(beyond, key=len) if beyond else []
        for branch in beyond:
            if branch_of[branch[0]] is not largest:
                largest += branch
                branch_of.update(dict.fromkeys(branch, largest))
        largest.append(cell)
        branch_of[cell] = largest
    return {cell: rank for rank, cell in enumerate(reversed(largest))}.__getitem__
