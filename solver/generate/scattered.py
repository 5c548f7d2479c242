"""Walls dropped at random."""

from collections import deque

from solver.errors import InputError
from solver.generate.dice import Dice, all_cells, around, maze_of
from solver.maze import Cell, Maze


def scatter(height: int, width: int, density: float, seed: int, solvable: bool = False) -> Maze:
    """Each cell but the ends is a wall with this chance. If `solvable`, the fewest walls then give way."""
    if not 0 <= density <= 1:
        raise InputError(f"density must be from 0 to 1, not {density}.")
    cells, dice = all_cells(height, width), Dice(seed)
    open_cells = {cell for cell in cells if dice.roll() >= density} | {cells[0], cells[-1]}
    if solvable:
        open_cells.update(breach(cells, open_cells, dice))
    return maze_of(height, width, open_cells)


def breach(cells: list[Cell], open_cells: set[Cell], dice: Dice) -> list[Cell]:
    """A way from the first cell to the last through the fewest walls."""
    unseen, came_from = set(cells[1:]), {}
    queue = deque(cells[:1])
    while cells[-1] in unseen:
        cell = queue.popleft()
        for near in dice.shuffled(near for near in around(cell) if near in unseen):
            unseen.remove(near)
            came_from[near] = cell
            (queue.appendleft if near in open_cells else queue.append)(near)  # an open cell costs nothing
    way = cells[-1:]
    while way[-1] in came_from:
        way.append(came_from[way[-1]])
    return way
