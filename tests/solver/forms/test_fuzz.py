"""Damaged and senseless texts give a maze or an InputError, and clutter never changes a maze."""

import random
from contextlib import suppress

import pytest

from solver.address import Address, parse_link
from solver.errors import InputError
from solver.forms import read_maze
from solver.maze import Maze
from solver.search import Search
from tests.solver.forms.test_spellings import AMONG_WORDS, LITERALS, NAMED_ENDS, PICTURES, TABLES
from tests.support import open_maze, random_cases

TEXTS = TABLES + AMONG_WORDS + LITERALS + PICTURES + NAMED_ENDS
SCRAPS = [
    *"0011 \n\n,;\t|#.-[]{}()\"'=:/*\\SE2%&?`²٣█\ud800",
    *["-1", "True", "start", "goal=", "Output:", "maze=", "\n\n", "9" * 5000, "...", "//", '"""', "[]", "''"],
]
OPTIONS = [
    {},
    {},
    {"index": 1},
    {"open_symbols": "0"},
    {"wall_symbols": "#,space", "start": (0, 0), "goal": (0, 0)},
]


def damaged(text, rng):
    for _ in range(rng.randint(1, 4)):
        first = rng.randint(0, len(text))
        last = first + rng.choice([0, 0, 1, 1, 3, 20])
        text = text[:first] + rng.choice(["", rng.choice(SCRAPS), text[first:last] * 2]) + text[last:]
    return text


def nonsense(rng):
    return "".join(rng.choices(rng.sample(SCRAPS, rng.randint(1, 8)), k=rng.randint(1, 25)))


def outcome(read, text, **options):
    try:
        return read(text, **options).maze
    except InputError as error:
        return str(error)


def is_maze_or_short_message(result):
    return isinstance(result, Maze) or ("\n" not in result and 0 < len(result) < 400)


@pytest.mark.parametrize("seed", range(3))
def test_the_reader_gives_a_maze_or_a_message(seed):
    rng = random.Random(seed)
    for _ in range(1500):
        text = damaged(rng.choice(TEXTS), rng) if rng.random() < 0.6 else nonsense(rng)
        assert is_maze_or_short_message(outcome(read_maze, text, **rng.choice(OPTIONS))), text


def test_the_link_decoder_gives_a_maze_or_a_message():
    rng = random.Random(0)
    mazes = [open_maze(20), *(maze for maze, _ in random_cases(3, seed=1))]
    links = ["/?" + Address(maze, Search("RD", "first", prune=True), 12, 3).query() for maze in mazes]
    for _ in range(3000):
        link = damaged(rng.choice(links), rng)
        assert is_maze_or_short_message(outcome(parse_link, link)), link


@pytest.mark.parametrize("separator", ["", " ", ", ", "\t"])
def test_a_slip_in_one_cell_never_gives_a_maze_of_another_size(separator):
    rng = random.Random(separator)
    for _ in range(400):
        height, width = rng.randint(3, 6), rng.randint(3, 6)
        rows = [rng.choices("011", k=width) for _ in range(height)]
        rng.choice(rows)[rng.randrange(width)] = rng.choice(
            ["", "7", "l", "O", "?", "1 1", "10", "two", "1.5"]
        )
        text = "\n".join(separator.join(row) for row in rows)
        with suppress(InputError):
            maze = read_maze(text).maze
            assert (maze.height, maze.width) == (height, width), text
