"""The known bugs as suspects: what each would print on a maze, and whether that is what was printed."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from solver import answers
from solver.address import Address
from solver.checking.notes import BUG_NOTES, Note
from solver.checking.reading import Reading
from solver.checking.run import Run
from solver.checking.walks import as_printed
from solver.limits import SURE_DEPTH
from solver.maze import MOVE_NAMES, Maze, Path
from solver.search import FOLLOWERS, Search

FIRST_ONLY = Note(
    "Stops at the first path",
    "The search ends when it first reaches the goal. To find every path, record this one and carry on. "
    "Marking the goal and never unmarking it has the same effect.",
)
SWAPPED = Note(
    "Swaps rows and columns",
    "Somewhere a row is used as a column, as in maze[col][row], so the search sees the maze flipped "
    "about its diagonal.",
)
FLIP = str.maketrans("DLRU", "RULD")
SIGNS: dict[str | None, tuple[str, ...]] = {"no-mark": ("overflow", "runaway"), "index-wraps": ("index",)}


@dataclass(frozen=True)
class Diagnosis:
    """A known bug, and the address at which to watch it."""

    name: str  # a value of `bug`, or "missing-direction", "first-only" or "swapped"
    title: str
    sentence: str
    address: Address


def suspects(maze: Maze, search: Search, form: str = "moves") -> Iterator[Diagnosis]:
    """Every known bug that a program meant to make this search could have. One may come in several guises."""

    def suspect(name: str, note: Note, maze: Maze, search: Search) -> Diagnosis:
        return Diagnosis(name, *note, Address(maze, search))

    if search.algo == "backtrack" and search.find != "shortest":
        for bug, note in BUG_NOTES.items():
            yield suspect(bug, note, maze, Search(search.moves, search.find, bug=bug))
    for move in search.moves if len(search.moves) > 1 and search.algo not in FOLLOWERS else "":
        yield suspect(
            "missing-direction",
            never_tries(move),
            maze,
            replace(search, moves=search.moves.replace(move, "")),
        )
    if search.algo == "backtrack" and search.find == "all":
        yield suspect("first-only", FIRST_ONLY, maze, replace(search, find="first"))
    flipped = transposed(maze)
    yield suspect("swapped", SWAPPED, flipped, search)
    if maze.height == maze.width and (flipped.start, flipped.goal) != (maze.start, maze.goal):
        yield suspect("swapped", SWAPPED, replace(maze, rows=flipped.rows), search)
    if form == "cells":  # the right paths, with each cell printed as column, row
        yield suspect("swapped", SWAPPED, flipped, replace(search, moves=search.moves.translate(FLIP)))


def never_tries(move: str) -> Note:
    name = MOVE_NAMES[move]
    return Note(f"Never tries {name}", f"The move {name} is missing, so every path that needs it is missed.")


def transposed(maze: Maze) -> Maze:
    return Maze.of(map("".join, zip(*maze.rows, strict=True)), maze.start[::-1], maze.goal[::-1])


def fits(suspect: Diagnosis, reading: Reading) -> bool | None:
    """Whether the suspect prints just this; None if it agrees so far but is too long to run out."""
    maze, search = suspect.address.maze, suspect.address.search
    if reading.miscounts:
        return False
    if reading.crash:
        return reading.crash in SIGNS.get(search.bug, ()) and crashes_alike(maze, search, reading)
    if not search.bug:
        return agreement(maze, answers.paths(maze, search), reading) == len(reading.answers)
    run = Run(maze, search)
    if (agreed := agreement(maze, run, reading)) is None:
        return False
    if not run.finished:
        return None
    return agreed == len(reading.answers) and not (run.crash and reading.ended)


def agreement(maze: Maze, paths: Iterable[Path], reading: Reading) -> int | None:
    """How many paths there are, if they are how the output begins. It stops at the first that differs."""
    printed, count = iter(reading.answers), 0
    for path in paths:
        if as_printed(maze, reading.form, path) != next(printed, None):
            return None
        count += 1
    return count


def crashes_alike(maze: Maze, search: Search, reading: Reading) -> bool | None:
    """Whether the search crashes too, having begun with the paths that were printed.

    A crash loses paths that were buffered or saved up, and each language overflows at its own depth.
    """
    run = Run(maze, search)
    paths = iter(run)
    shallow = takewhile(lambda path: len(path) < SURE_DEPTH, islice(paths, len(reading.answers)))
    if (agreed := agreement(maze, shallow, reading)) is None:
        return False
    deque(paths, maxlen=0)
    if not run.finished:
        return None
    return run.crash is not None and (agreed == len(reading.answers) or agreed < run.frame.paths)
