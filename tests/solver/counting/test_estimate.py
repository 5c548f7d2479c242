import os
import subprocess
import sys
from math import log10

import pytest

from solver.counting import Budget, count_search, estimate_search
from solver.counting.estimating import estimate
from solver.generate import corridors, scatter
from solver.maze import CLASSIC, Maze
from tests.solver.counting.support import OPEN_PATHS, holed_cases, switchback
from tests.support import open_maze


@pytest.fixture
def nothing_exact(monkeypatch):
    """Make small rooms take the ways that large ones do."""
    monkeypatch.setattr(estimate, "EXACT_PART", Budget(work=0, memory=10**9))


def digits_off(guess, truth):
    return abs(log10(guess) - log10(truth))


def test_small_rooms_and_fewer_moves_are_counted_exactly():
    for maze, moves in [(CLASSIC, "DLRU"), (open_maze(7), "DLRU"), (open_maze(60), "DLR")]:
        assert estimate_search(maze, moves) == count_search(maze, moves)


def test_a_sample_that_holds_every_state_is_exact(nothing_exact):
    for maze in holed_cases(30, seed=7):
        assert estimate_search(maze, "DLRU") == count_search(maze, "DLRU"), maze


@pytest.mark.parametrize(
    "maze",
    [open_maze(11), Maze.of(open_maze(10).rows, (4, 4), (7, 2)), scatter(14, 14, 0.1, 8, solvable=True)],
    ids=["open", "ends inside", "scattered"],
)
def test_a_sampled_sweep_is_near_the_count(nothing_exact, maze):
    guesses, truths = estimate_search(maze, "DLRU"), count_search(maze, "DLRU")
    assert guesses != truths
    assert guesses == pytest.approx(truths, rel=0.3)


def test_a_room_too_wide_for_the_exact_part_is_sampled():
    assert estimate_search(open_maze(12), "DLRU").paths == pytest.approx(OPEN_PATHS[12], rel=0.3)


@pytest.mark.parametrize(
    "maze",
    [open_maze(8, 150), scatter(9, 150, 0.05, 9, solvable=True), switchback(59, lanes=2)],
    ids=["open", "scattered", "bent"],
)
def test_patches_give_about_the_right_number_of_digits(nothing_exact, monkeypatch, maze):
    monkeypatch.setattr(estimate, "SAMPLED_LOOPS", 0)
    for guess, truth in zip(estimate_search(maze, "DLRU"), count_search(maze, "DLRU"), strict=True):
        assert digits_off(guess, truth) < 0.05 * log10(truth)


def test_no_path_is_estimated_as_none():
    sealed = Maze.of(["1" * 40] * 38 + ["1" * 39 + "0", "1" * 38 + "01"])
    paths, calls, _ = estimate_search(sealed, "DLRU")
    assert paths == 0
    assert calls > 10**300


@pytest.mark.parametrize(
    "maze",
    [open_maze(20), open_maze(150), corridors(99, 99, 10, loops=1_000)],
    ids=["sampled", "largest", "corridors"],
)
def test_the_figures_of_a_hopeless_maze_fit_together(maze):
    paths, calls, steps = estimate_search(maze, "DLRU")
    assert 10**80 < paths <= calls < steps <= 8 * calls


def test_a_maze_has_one_estimate_in_every_process():
    code = (
        "from solver.counting import estimate_search; from solver.generate import scatter\n"
        "print([estimate_search(scatter(n, n, 0.1, 11, True), 'DLRU') for n in (18, 50)])"
    )
    there = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "12"})
    here = [estimate_search(scatter(n, n, 0.1, 11, True), "DLRU") for n in (18, 50)]
    assert there.decode().strip() == str(here)
