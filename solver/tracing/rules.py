"""The rules that the backtracking loop plays by. Each variant, and each planted bug, bends one or two."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from solver.limits import CRASH_DEPTH
from solver.maze import Cell, Maze
from solver.search import Search
from solver.tracing.frame import Frame
from solver.tracing.lookahead import Lookahead

CUTS = ("bound", "pruned")  # refusals of a move that is legal
CRASHES = ("overflow", "index")

Refusal = Callable[[Cell], str | None]


@dataclass(frozen=True, slots=True)
class Rules:
    refusal: Refusal  # why the rat may not enter a cell, or None if it may
    marks: Callable[[], bool] = lambda: True
    unmarks: Callable[[], bool] = lambda: True
    alias: Callable[[Cell], Cell] = lambda cell: cell  # where a cell's mark is kept
    on_found: Callable[[], None] = lambda: None


def rules_for(maze: Maze, search: Search, frame: Frame) -> Rules:
    """The textbook's rules, bent as the search asks."""
    rules = Rules(is_safe(maze, frame.marks))
    for name in (search.find, "prune" if search.prune else None, search.bug):
        if name in VARIANTS:
            rules = VARIANTS[name](rules, maze, search, frame)
    return rules


def is_safe(maze: Maze, marks: set[Cell]) -> Refusal:
    """The textbook test: inside, open and not visited."""
    open_cells = maze.open_cells

    def refusal(cell: Cell) -> str | None:
        if cell not in open_cells:
            return "wall" if maze.inside(cell) else "outside"
        return "visited" if cell in marks else None

    return refusal


def stop_at_first(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    def stop() -> None:
        frame.ended = True

    return replace(rules, on_found=stop)


def branch_and_bound(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    def keep_best() -> None:
        frame.best = frame.route

    def refusal(cell: Cell) -> str | None:
        too_long = frame.best is not None and len(frame.stack) >= len(frame.best)
        return rules.refusal(cell) or ("bound" if too_long else None)

    return replace(rules, refusal=refusal, on_found=keep_best)


def prune(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    lookahead = Lookahead(maze, search.moves, frame)

    def refusal(cell: Cell) -> str | None:
        if why := rules.refusal(cell):
            return why
        return "pruned" if frame.stack and not lookahead.at(len(frame.stack)).allows(cell) else None

    return replace(rules, refusal=refusal)


def no_unmark(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    return replace(rules, unmarks=lambda: False)


def no_mark(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    def refusal(cell: Cell) -> str | None:
        return rules.refusal(cell) or ("overflow" if len(frame.stack) >= CRASH_DEPTH else None)

    return replace(rules, refusal=refusal, marks=lambda: False, unmarks=lambda: False)


def start_unmarked(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    def past_first_call() -> bool:
        return len(frame.stack) > 1

    return replace(rules, marks=past_first_call, unmarks=past_first_call)


def goal_before_wall(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    return replace(rules, refusal=lambda cell: None if cell == maze.goal else rules.refusal(cell))


def index_wraps(rules: Rules, maze: Maze, search: Search, frame: Frame) -> Rules:
    def alias(cell: Cell) -> Cell:
        return cell[0] % maze.height, cell[1] % maze.width

    def refusal(cell: Cell) -> str | None:
        if cell[0] >= maze.height or cell[1] >= maze.width:
            return "outside"
        if cell[0] < -maze.height or cell[1] < -maze.width:
            return "index"
        return rules.refusal(alias(cell))

    return replace(rules, refusal=refusal, alias=alias)


VARIANTS: dict[str | None, Callable[[Rules, Maze, Search, Frame], Rules]] = {
    "first": stop_at_first,
    "shortest": branch_and_bound,
    "prune": prune,
    "no-unmark": no_unmark,
    "no-mark": no_mark,
    "start-unmarked": start_unmarked,
    "goal-before-wall": goal_before_wall,
    "index-wraps": index_wraps,
}
