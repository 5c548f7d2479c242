"""Outputs are read as they were meant, or refused."""

import random

import pytest

from solver.checking import check_answer
from solver.checking.reading import read_output
from solver.errors import InputError
from solver.forms.answer_writer import ANSWER_FORMS, write_answer
from solver.limits import MAX_TEXT_BYTES
from solver.maze import CLASSIC, Maze
from solver.search import Search
from tests.support import open_maze, oracle_paths, random_cases

FIRST = "1 0 0 0\n1 0 0 0\n1 1 0 0\n0 1 1 1\n"
SECOND = "1 0 0 0\n1 1 0 0\n0 1 0 0\n0 1 1 1\n"
CELLS = [CLASSIC.cells_of("DDRDRR"), CLASSIC.cells_of("DRDDRR")]


def cells(pattern, between, after, first=0):
    return after.join(between.join(pattern.format(r + first, c + first) for r, c in path) for path in CELLS)


@pytest.mark.parametrize("form", ANSWER_FORMS)
def test_every_written_form_reads_back(form):
    for maze, moves in random_cases(400, seed=1):
        paths = oracle_paths(maze, moves)
        verdict = check_answer(maze, Search(moves), "".join(write_answer(maze, paths, form)))
        assert verdict.right, (maze, moves)
        assert len(verdict.reading.answers) == len(paths)


@pytest.mark.parametrize(
    "text",
    [
        "DDRDRR\r\nDRDDRR\r\n",
        "ddrdrr drddrr ",
        "['DDRDRR', 'DRDDRR']",
        "[DDRDRR, DRDDRR]",
        '{"paths": ["DDRDRR", "DRDDRR"], "count": 2}',
        "Output: DDRDRR DRDDRR",
        "Enter n: Enter row 1: All the paths are:\nDDRDRR\nDRDDRR\nDone in 0.02 s",
        "Rat in a 4x4 maze\n=================\nPath 1: DDRDRR (6 moves)\nPath 2: DRDDRR (6 moves)\nTotal: 2",
        "Paths in DLRU order:\n1. DDRDRR\n2. DRDDRR",
        "I'd say there are 2 paths: DDRDRR and DRDDRR.",
        "No. of paths = 2\nDDRDRR,DRDDRR",
        "2\nDDRDRR\nDRDDRR",
        "DDRDRR\nDRDDRR\n2\n",
        "DDRDRR: valid\nDRDDRR: valid",
        "D D R D R R\nD R D D R R",
        "[['D', 'D', 'R', 'D', 'R', 'R'], ['D', 'R', 'D', 'D', 'R', 'R']]",
        "Down -> Down -> Right -> Down -> Right -> Right\ndown, right, down, down, right, right",
        f"The maze:\n{FIRST}Paths:\nDDRDRR DRDDRR",
        FIRST + SECOND,
        f"2\n{FIRST}\n{SECOND}",
        f"Solution 1\n{FIRST}-------\nSolution 2\n{SECOND}Found 2 solutions",
        f"{FIRST}\n{SECOND}".replace(" ", ""),
        FIRST.replace("\n", " ") + "\n" + SECOND.replace("\n", " "),
        str([CLASSIC.solution_matrix("DDRDRR"), CLASSIC.solution_matrix("DRDDRR")]),
        str(CELLS),
        str([[list(cell) for cell in path] for path in CELLS]),
        cells("({}, {})", " ", "\n"),
        cells("({}, {})", ", ", "\n", first=1),
        cells("{},{}", " ", "\n"),
        cells("({},{})", "\n", "\n\n"),
        cells("({} {})", " ", "\n"),
        cells("{} {}", "\n", "\n\n"),
        "Path 1: " + cells("({},{})", "->", "\nPath 2: "),
    ],
)
def test_the_classic_answer_in_many_spellings(text):
    verdict = check_answer(CLASSIC, Search(), text)
    assert verdict.right
    assert len(verdict.reading.answers) == 2


@pytest.mark.parametrize(
    "text",
    ["", "\n", "-1", "[]", "[-1]", '["-1"]', "0", "Output: -1", "No path", "NO PATH FOUND!", "None", "null",
     "Solution doesn't exist", "Found 0 paths.", "Paths: []", "Paths:", "0 0\n0 0"],
)  # fmt: skip
def test_ways_to_say_that_there_is_no_path(text):
    assert check_answer(Maze.of("10-01"), Search(), text).right
    assert check_answer(open_maze(2), Search(), text).missing.items == ("DR", "RD")


@pytest.mark.parametrize("text", ["\n", '[""]', "['']", "(empty)", "1 path\n\n", "(0, 0)", "1 0\n0 0"])
def test_the_empty_path(text):
    assert check_answer(Maze.of("11-11", goal=(0, 0)), Search(), text).right


def test_an_empty_list_is_not_the_empty_path():
    assert check_answer(Maze.of("1"), Search(), "[]").missing.items == ("",)


def test_a_maze_two_cells_wide_tells_matrices_from_coordinates():
    assert read_output(open_maze(2), "[[1, 0], [1, 1]]").form == "matrices"
    assert read_output(open_maze(2), "[[0, 0], [1, 0], [1, 1]]").form == "cells"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("DDRDRR DRXDRR", "'DRXDRR' looks like a path"),
        ("ddrdrr drxdrr", "'drxdrr' looks like a path"),
        ("nullDDRDRR", "looks like a path"),
        ("DDRDRR\n-1", "which means none"),
        ("DDRDRR\nNo path found", "which means none"),
        ("2", "no paths"),
        ("2 paths\nDDRDRR DRDDRR\nTotal: 3", "different counts"),
        ("SSESEE SESSEE", "No answer can be read"),
        ("True", "No answer can be read"),
        ("1 0 0\n1 0 0\n1 1 1", "4×4 matrices"),
        (FIRST.replace("1 1 1", "1 1 2"), "4×4 matrices"),
        ("DDRDRR".encode("utf-16-le").decode(), "UTF-8"),
        ("D" * (MAX_TEXT_BYTES + 1), "limit"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_doubt_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_output(CLASSIC, text)


def test_what_is_skipped_is_named():
    reading = read_output(CLASSIC, "Answer: DDRDRR DX\n")
    assert reading.sentence == "Read 1 path, written as moves; skipped 'Answer:', 'DX'."


def test_a_crash_report_is_not_part_of_the_answer():
    text = 'Traceback (most recent call last):\n  File "r.py", line 9\n    go("D")\nKeyError: \'U\'\nDDRDRR\n'
    reading = read_output(CLASSIC, text)
    assert (reading.answers, reading.crash) == (("DDRDRR",), "other")


def test_any_text_gets_a_verdict_or_a_clear_error():
    rng, read = random.Random(2), 0
    pieces = [
        *"DLRUd01 \n\n,:[]()\"'-.٣ſ",
        "DR",
        "-1",
        "(0,0)",
        "(1,1)",
        "1 0",
        "Path ",
        "paths",
        "up",
        "IndexError",
    ]
    for maze, moves in random_cases(3000, seed=3, side=2):
        try:
            verdict = check_answer(maze, Search(moves), "".join(rng.choices(pieces, k=rng.randint(1, 8))))
        except InputError:
            continue
        read += 1
        assert all(fault.sentence for fault in verdict.illegal)
        assert verdict.sentence.startswith("Right" if verdict.right else "Not right")
    assert read > 1000
