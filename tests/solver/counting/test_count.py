import pickle
import random
import subprocess
import sys
from math import comb

import pytest

from solver.counting import WEB_BUDGET, Budget, Totals, count_paths, count_search
from solver.errors import InputError, OverBudgetError
from solver.maze import CLASSIC, Maze
from tests.solver.counting.support import (
    OPEN_PATHS,
    holed_cases,
    mirrored,
    plain_totals,
    traced_totals,
    transposed,
)
from tests.support import open_maze, oracle_paths, random_cases


def test_the_classic_maze():
    assert count_search(CLASSIC, "DLRU") == Totals(paths=2, calls=14, steps=89)


def test_counts_agree_with_the_trace_and_with_networkx():
    for maze, moves in random_cases(300, seed=1):
        assert count_search(maze, moves) == traced_totals(maze, moves), (maze, moves)
        assert count_paths(maze, moves) == len(oracle_paths(maze, moves)), (maze, moves)


def test_counts_agree_with_a_plain_search_on_mazes_of_many_rooms():
    for maze in holed_cases(150, seed=2):
        paths, calls = plain_totals(maze)
        assert count_search(maze, "DLRU")[:2] == (paths, calls), maze
        assert count_paths(maze, "DLRU") == paths, maze


@pytest.mark.parametrize("side", range(1, 13))
def test_open_grids_have_the_published_number_of_paths(side):
    assert count_paths(open_maze(side), "DLRU", WEB_BUDGET) == OPEN_PATHS[side]


def test_calls_and_steps_of_open_grids():
    assert count_search(open_maze(7), "DLRU") == (575780564, 10966485141, 73886493168)
    assert count_search(open_maze(10), "RULD", WEB_BUDGET).steps == 10318752395453517022796


def test_counts_do_not_depend_on_which_way_the_maze_lies():
    rng = random.Random(3)
    for _ in range(12):
        height, width = rng.choice([(9, 9), (30, 6), (12, 11)])
        rows = ["".join("01"[rng.random() > 0.15] for _ in range(width)) for _ in range(height)]
        maze = Maze.of(rows, *rng.sample(sorted(Maze.of(rows).open_cells), 2))
        totals = count_search(maze, "DLRU")
        assert count_search(transposed(maze), "DLRU") == count_search(mirrored(maze), "DLRU") == totals
        assert count_paths(Maze(maze.rows, maze.goal, maze.start), "DLRU") == totals.paths


def test_rooms_in_a_chain_multiply():
    room = ["1" * 7] * 7
    rows = [*room, "0000001", *room, "1000000"] * 3 + room
    one, chain = count_search(open_maze(7), "DLRU"), count_search(Maze.of(rows), "DLRU")
    assert chain.paths == one.paths**7
    wander = count_search(Maze.of([*room, "0000000"]), "DLRU").calls  # a room with no goal in it
    assert chain.calls == one.calls * one.paths**6 + sum(
        (wander + one.paths) * one.paths**before for before in range(6)
    )


def test_fewer_moves_on_the_largest_maze():
    assert count_paths(open_maze(150), "DR", WEB_BUDGET) == comb(298, 149)
    assert count_paths(open_maze(150), "RDL", WEB_BUDGET) == 150**149


@pytest.mark.parametrize("count", [count_paths, count_search])
@pytest.mark.parametrize("side", [20, 150])
def test_a_hopeless_maze_is_refused_with_numbers(count, side):
    with pytest.raises(OverBudgetError, match=r"\d"):
        count(open_maze(side), "DLRU", WEB_BUDGET)


def test_with_no_budget_a_maze_too_wide_for_memory_is_refused():
    with pytest.raises(OverBudgetError, match="MB"):
        count_paths(open_maze(40), "DLRU")


def test_work_and_memory_are_each_limited():
    with pytest.raises(OverBudgetError, match="units of work"):
        count_paths(open_maze(8), "DLRU", Budget(work=1_000_000, memory=10**9))
    with pytest.raises(OverBudgetError, match="MB"):
        count_paths(open_maze(10), "DLRU", Budget(work=10**12, memory=100_000))


def test_a_wide_room_off_every_path_does_not_stop_the_count_of_paths():
    maze = Maze.of(["1" * 30, "1" + "0" * 29] + ["1" * 30] * 30, goal=(0, 29))
    assert count_paths(maze, "DLRU", WEB_BUDGET) == 1


def test_progress_rises_to_its_total_whatever_was_counted_before():
    runs = [[], []]
    for run in runs:
        count_paths(open_maze(9, 8), "DLRU", progress=lambda *report, run=run: run.append(report))
    assert runs[0] == runs[1] == sorted(runs[0])
    assert all(done <= total for done, total in runs[0])
    assert runs[0][-1][0] == runs[0][-1][1]


def test_bad_moves_are_refused():
    with pytest.raises(InputError):
        count_paths(CLASSIC, "DDRR")


def test_budgets_and_totals_can_go_to_another_process():
    values = (WEB_BUDGET, count_search(CLASSIC, "DR"))
    assert pickle.loads(pickle.dumps(values)) == values


def test_importing_does_not_load_numpy():
    code = "import sys, solver.counting; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
