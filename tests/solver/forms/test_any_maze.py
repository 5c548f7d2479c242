"""Any maze, however small or odd, in the usual spellings."""

import json
import random

import pytest

from solver.forms import read_maze
from solver.maze import Maze


def lines(rows, separator=" "):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def bits(maze):
    return [[int(cell) for cell in row] for row in maze.rows]


def drawn(maze, symbols):
    """The cells as a wall, an open cell, a start and a goal."""
    cells = [[symbols[cell] for cell in row] for row in bits(maze)]
    for (row, column), symbol in zip((maze.start, maze.goal), symbols[2:], strict=True):
        cells[row][column] = symbol
    return cells


def walled(maze):
    wall = "0" * (maze.width + 2)
    start, goal = ((row + 1, column + 1) for row, column in (maze.start, maze.goal))
    return Maze.of([wall, *(f"0{row}0" for row in maze.rows), wall], start, goal)


def sized(maze, text):
    return f"{maze.height} {maze.width}\n{text}"


def sheet(maze, corner, first):
    heading = [corner, *range(first, first + maze.width)]
    return lines([heading, *([number, *row] for number, row in enumerate(bits(maze), first))], ",")


IN_CORNERS = {
    "sized": lambda maze: sized(maze, lines(bits(maze))),
    "sized and packed": lambda maze: sized(maze, lines(bits(maze), "")),
    "sized and flat": lambda maze: sized(maze, " ".join("".join(maze.rows))),
    "one test": lambda maze: "1\n" + sized(maze, lines(bits(maze))),
    "titled": lambda maze: "Test case 1\n" + lines(bits(maze)) + "\nThat is all.",
    "double-spaced": lambda maze: lines(bits(maze)).replace("\n", "\n\n"),
    "sheet from 0": lambda maze: sheet(maze, "", 0),
    "sheet from 1": lambda maze: sheet(maze, "row", 1),
    "tuples": lambda maze: f"m = {tuple(map(tuple, bits(maze)))}",
    "strings": lambda maze: json.dumps(maze.rows),
    "pretty JSON": lambda maze: json.dumps({"grid": bits(maze)}, indent=1),
}
MARKED = {
    "dots": lambda maze: lines(drawn(maze, "#.SG"), ""),
    "sized dots": lambda maze: sized(maze, lines(drawn(maze, "#.AB"), "")),
    "empty cells": lambda maze: lines(drawn(maze, ["#", "", "S", "E"]), ","),
    "characters": lambda maze: str(drawn(maze, "# SE")),
    "quoted rows": lambda maze: json.dumps(lines(drawn(maze, "# SE"), "").split("\n")),
    "LeetCode 980": lambda maze: str(drawn(maze, [-1, 0, 1, 2])),
}
BORDERED = {
    "spaces": lambda maze: lines(drawn(maze, "# AB"), ""),
    "sized spaces": lambda maze: sized(maze, lines(drawn(maze, "█ SE"), "")),
    "indented spaces": lambda maze: "  " + lines(drawn(maze, "# SE"), "").replace("\n", "\n  "),
    "Pacman": lambda maze: lines(drawn(maze, "% P."), ""),
}


def mazes(count, in_corners):
    rng = random.Random(3)
    for _ in range(count):
        height, width = (rng.choice([2, 2, 3, 3, 4, 5, 10, 11]) for _ in "hw")
        walls = rng.choice([0, 0.3, 0.7])
        cells = [(row, column) for row in range(height) for column in range(width)]
        ends = [cells[0], cells[-1]] if in_corners else rng.sample(cells, 2)
        grid = [[int((r, c) in ends or rng.random() >= walls) for c in range(width)] for r in range(height)]
        yield Maze.of(lines(grid, "").split(), *ends)


@pytest.mark.parametrize("name", IN_CORNERS | MARKED | BORDERED)
def test_a_random_maze_is_read_rightly(name):
    spell = (IN_CORNERS | MARKED | BORDERED)[name]
    for maze in mazes(150, in_corners=name in IN_CORNERS):
        maze = walled(maze) if name in BORDERED else maze
        assert read_maze(spell(maze)).maze == maze, spell(maze)
