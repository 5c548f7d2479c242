"""The steps worth jumping to: where a path is found, and where a call returns."""

from contextlib import suppress
from itertools import islice

from solver import answers, counting
from solver.counting import Budget
from solver.errors import OverBudgetError
from solver.limits import COUNTED_FINDS, GLANCE_STEPS, MARKED_FINDS, REPLAY_STEPS, WALK_STEPS
from solver.maze import WALL, Maze
from solver.replay import frame_at
from solver.search import Search
from solver.survey import survey
from solver.tracing import trace
from solver.tracing.frame import Call

TOO_FAR = f"That is past the first {REPLAY_STEPS:,} steps, and this search cannot be counted."


def step_of_find(maze: Maze, search: Search, number: int, budget: Budget | None = None) -> int | None:
    """The step of the search's `found` of that number, or None if it has fewer."""
    seen = survey(maze, search, GLANCE_STEPS)
    if search.is_textbook and not seen.finished and number > len(seen.finds):
        with suppress(OverBudgetError):
            path = next(answers.paths(maze, search, number, budget), None)
            return None if path is None else counting.step_of_path(maze, search.moves, path, budget)
    if not seen.finished and number > len(seen.finds):
        seen = survey(maze, search)
    if number <= len(seen.finds):
        return seen.finds[number - 1]
    if seen.finished:
        return None
    raise OverBudgetError(TOO_FAR)


def step_of_path(maze: Maze, search: Search, number: int, budget: Budget | None = None) -> int | None:
    """The step that found the path of that number in the search's answer."""
    if search.algo != "backtrack" or search.find != "shortest":
        return step_of_find(maze, search, number, budget)
    seen = survey(maze, search)
    best = next(answers.paths(maze, search, number), None)
    if best is None:
        return None
    if seen.finds and frame_at(maze, search, seen.finds[-1]).best == best:
        return seen.finds[-1]
    raise OverBudgetError(TOO_FAR)


def marked_finds(maze: Maze, search: Search, budget: Budget | None = None) -> list[int] | None:
    """The steps of the finds that are known, or None if there are too many to mark."""
    if search.is_textbook:
        few = len(list(islice(answers.paths(maze, search), MARKED_FINDS + 1)))
        if few == 0 or few > MARKED_FINDS:
            return None if few else []
        with suppress(OverBudgetError):
            if few <= COUNTED_FINDS:
                return [step for k in range(1, few + 1) if (step := step_of_find(maze, search, k, budget))]
    finds = survey(maze, search).finds
    return list(finds) if len(finds) <= MARKED_FINDS else None


def step_of_return(maze: Maze, search: Search, step: int, depth: int, budget: Budget | None = None) -> int:
    """The first step from `step` on that leaves fewer than `depth` calls on the stack, or the last step."""
    frame = frame_at(maze, search, step, budget)
    calls, events = frame.stack[:depth], trace(maze, search, frame)
    if len(calls) < depth:
        return frame.step

    def returns_within(steps: int) -> bool:
        return any(len(frame.stack) < depth for _ in islice(events, steps)) or frame.ended or not frame.stack

    if returns_within(WALK_STEPS):
        return frame.step
    if search.is_textbook:
        with suppress(OverBudgetError):
            below = counting.count_search(maze_below(maze, calls), search.moves, budget)
            back = calls[-1].step + below.steps - 1
            return frame_at(maze, search, back, budget).step  # a search for one path may end sooner
    if returns_within(max(REPLAY_STEPS - frame.step, 0)):
        return frame.step
    raise OverBudgetError(TOO_FAR)


def maze_below(maze: Maze, calls: list[Call]) -> Maze:
    """The maze whose whole search is the last call's subtree: it starts there, and the route is walled."""
    rows = [list(row) for row in maze.rows]
    for call in calls[:-1]:
        rows[call.cell[0]][call.cell[1]] = WALL
    return Maze.of(map("".join, rows), calls[-1].cell, maze.goal)
