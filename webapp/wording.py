"""What the page calls each choice."""

from solver.forms import ANSWER_FORMS, FORMS
from solver.maze import MOVE_NAMES as MOVES
from solver.numbers import digits

__all__ = [
    "ALGOS",
    "ANSWER_FORMS",
    "BUGS",
    "FINDS",
    "FORMS",
    "KINDS",
    "MOVES",
    "PANES",
    "SITE",
    "digits",
    "grouped",
    "plural",
]

FINDS = {"all": "all paths", "first": "the first path", "shortest": "the shortest path"}
ALGOS = {
    "backtrack": "backtracking",
    "bfs": "breadth-first search",
    "astar": "A*",
    "left-hand": "left hand on the wall",
    "right-hand": "right hand on the wall",
}
BUGS = {
    "no-unmark": "never unmarks",
    "no-mark": "never marks",
    "start-unmarked": "start left unmarked",
    "goal-before-wall": "goal tested before wall",
    "index-wraps": "index −1 wraps round",
}
KINDS = {
    "corridors": "carved corridors",
    "loops": "corridors with loops",
    "scatter": "scattered walls",
    "paths": "a small maze with exactly k paths",
}
# The site's pages: endpoint, label, and whether the link takes the current maze along.
SITE = (
    ("lab.page", "Lab", True),
    ("lessons.page", "Lessons", False),
    ("compare.page", "Compare", True),
    ("check.page", "Check", True),
    ("worksheet.page", "Worksheet", False),
)
PANES = {"paths": "Paths", "code": "Code", "stack": "Stack", "visited": "Visited", "tree": "Tree"}


def grouped(number: int) -> str:
    """The number with commas; a very long one by its last digits, which tell neighbours apart."""
    return f"{number:,}" if number < 10**12 else f"…{number % 10**9:011,}"


def plural(number: int, noun: str) -> str:
    return f"{grouped(number)} {noun}{'' if number == 1 else 's'}"
