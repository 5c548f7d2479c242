"""Corridors one cell wide, carved by a depth-first search between rooms on a lattice."""

from collections.abc import Iterator
from itertools import product

from solver.errors import InputError
from solver.generate.dice import Dice, all_cells, around, maze_of
from solver.maze import Cell, Maze, check_size

Door = tuple[Cell, Cell]  # two neighbouring rooms, the upper or left one first


def corridors(height: int, width: int, seed: int, loops: int = 0) -> Maze:
    """Winding corridors with exactly this many independent loops; with none there is one path."""
    check_size(height, width)
    dice = Dice(seed)
    rows, columns = room_lines(height, dice), room_lines(width, dice)
    most = (len(rows) - 1) * (len(columns) - 1)
    if not 0 <= loops <= most:
        raise InputError(f"loops must be from 0 to {most}, the most that fit in a {height}×{width} maze.")
    rooms = all_cells(len(rows), len(columns))
    doors = carve(rooms, dice)
    doors.update(dice.shuffled(door for door in all_doors(rooms) if door not in doors)[:loops])
    ends = [[(rows[r], columns[c]) for r, c in door] for door in doors]
    # In a side of 2 there is one line of rooms, and the goal is a step beyond it.
    bend = (rows[-1], width - 1)
    ends += [[(rows[-1], columns[-1]), bend], [bend, (height - 1, width - 1)]]
    return maze_of(height, width, {cell for first, last in ends for cell in between(first, last)})


def between(first: Cell, last: Cell) -> Iterator[Cell]:
    """The cells of a straight corridor, its ends included."""
    return product(range(first[0], last[0] + 1), range(first[1], last[1] + 1))


def room_lines(length: int, dice: Dice) -> list[int]:
    """Every other row or column. In an even length one wall is two thick, so that the last is among them."""
    lines = list(range(0, length, 2))
    if length % 2 or length == 2:
        return lines
    thick = dice.pick(lines[1:])
    return [line + (line >= thick) for line in lines]


def all_doors(rooms: list[Cell]) -> list[Door]:
    bottom, right = rooms[-1]
    doors = [((r, c), (r + down, c + 1 - down)) for r, c in rooms for down in (0, 1)]
    return [(room, (r, c)) for room, (r, c) in doors if r <= bottom and c <= right]


def carve(rooms: list[Cell], dice: Dice) -> set[Door]:
    """Doors that join all the rooms without a loop."""
    route = [dice.pick(rooms)]
    unseen, doors = set(rooms) - set(route), set()
    while route:
        if choices := [room for room in around(route[-1]) if room in unseen]:
            room = dice.pick(choices)
            doors.add((min(route[-1], room), max(route[-1], room)))
            unseen.remove(room)
            route.append(room)
        else:
            route.pop()
    return doors
