"""How much a search finds and does: exactly where that can be had, else as an estimate, else not at all."""

from contextlib import suppress
from typing import NamedTuple

from solver import answers, counting, listing
from solver.counting import Budget
from solver.counting.totals import Tally, Totals
from solver.errors import OverBudgetError
from solver.limits import GLANCE_STEPS, NARROW_FACTOR, NARROW_SIDE
from solver.maze import Maze
from solver.replay import counted_frame
from solver.search import Search
from solver.survey import Survey, survey


class Figure(NamedTuple):
    value: int
    exact: bool = True


class Figures(NamedTuple):
    paths: Figure | None
    calls: Figure | None
    steps: Figure | None


def totals(maze: Maze, search: Search | None = None, budget: Budget | None = None) -> Figures:
    """The paths, calls and steps of the whole search."""
    search = search or Search()
    if (glance := survey(maze, search, GLANCE_STEPS)).finished:
        return surveyed(search, glance)
    if search.is_textbook:
        path = listing.first_path(maze, search.moves) if search.find == "first" else None
        if path is None:
            return textbook_totals(maze, search.moves, budget)
        with suppress(OverBudgetError):
            end = counting.step_of_path(maze, search.moves, path, budget)
            return Figures(Figure(1), Figure(counted_frame(maze, search, end, budget).calls), Figure(end))
    if (whole := survey(maze, search)).finished:
        return surveyed(search, whole)
    return Figures(path_total(maze, search, budget), None, None)


def surveyed(search: Search, whole: Survey) -> Figures:
    """The figures of a search that was run out. Branch and bound answers with its last find alone."""
    paths = min(len(whole.finds), 1) if search.find == "shortest" else len(whole.finds)
    return Figures(Figure(paths), Figure(whole.calls), Figure(whole.steps))


def textbook_totals(maze: Maze, moves: str, budget: Budget | None) -> Figures:
    with suppress(OverBudgetError):
        return Figures(*map(Figure, counting.count_search(maze, moves, budget)))
    guess = counting.estimate_search(maze, moves)
    paths = counted_paths(maze, moves, budget) or estimated(guess.paths)
    # Each path has a call at the goal and another before it, whatever the estimate says.
    _, calls, steps = Totals.of(Tally(max(guess.calls, 2 * paths.value), paths.value), moves)
    return Figures(paths, estimated(calls), estimated(steps))


def counted_paths(maze: Maze, moves: str, budget: Budget | None) -> Figure | None:
    """The exact number of paths, if the budget allows. A long, narrow maze is allowed more."""
    if budget and min(maze.height, maze.width) <= NARROW_SIDE:
        budget = Budget(budget.work * NARROW_FACTOR, budget.memory * NARROW_FACTOR)
    with suppress(OverBudgetError):
        return Figure(counting.count_paths(maze, moves, budget))
    return None


def path_total(maze: Maze, search: Search, budget: Budget | None) -> Figure | None:
    """How many paths a search too long to run out would answer with."""
    if search.bug:
        return None
    if search.find != "all":
        return Figure(len(list(answers.paths(maze, search))))
    exact = counted_paths(maze, search.moves, budget)
    return exact or estimated(counting.estimate_search(maze, search.moves).paths)


def estimated(value: int) -> Figure:
    return Figure(value, exact=False)
