"""The bug lab: a faulty search set against the same search without its bug."""

from dataclasses import dataclass, replace
from itertools import islice, takewhile, zip_longest
from typing import NamedTuple

from solver import answers
from solver.checking.capped import Capped
from solver.checking.faults import Illegal, absent, first_fault, rank
from solver.checking.run import Run
from solver.errors import InputError
from solver.maze import Maze, Path
from solver.search import Search
from solver.tracing import Event, trace


class Parting(NamedTuple):
    """The first step at which the two traces differ. A trace that has already ended has no event."""

    step: int
    right: Event | None
    faulty: Event | None


@dataclass(frozen=True)
class BugReport:
    """What the faulty search did in `steps` steps, which are all its steps if it `finished`."""

    steps: int
    finished: bool
    found: int
    missed: Capped[Path]
    invented: Capped[Illegal]
    crash: Event | None  # the last step
    parting: Parting | None

    @property
    def harmless(self) -> bool | None:
        """Whether the answer is right on this maze; None if the search was stopped too soon to say."""
        if self.missed or self.invented or self.crash:
            return False
        return True if self.finished else None


def compare_bug(maze: Maze, search: Search) -> BugReport:
    """What the search's bug does on this maze."""
    sound, run = without_bug(search), Run(maze, search)
    paths = list(run)
    right = answers.paths(maze, sound)
    if not run.finished:  # paths come in order, so only those that it has passed are known to be missed
        reached = rank(run.frame.route, search.moves)
        right = takewhile(lambda path: rank(path, search.moves) < reached, right)
    missed = absent(maze, right, set(paths))
    faults = (first_fault(maze, search.moves, number, path) for number, path in enumerate(paths, 1))
    return BugReport(
        run.frame.step,
        run.finished,
        len(paths),
        replace(missed, exact=missed.exact and run.finished),
        Capped.of(filter(None, faults), run.finished),
        run.crash,
        parting(maze, search, run.frame.step),
    )


def without_bug(search: Search) -> Search:
    """The right search that a faulty one is held against."""
    if not search.bug:
        raise InputError("The bug lab needs a search with a bug.")
    return replace(search, bug=None)


def parting(maze: Maze, search: Search, steps: int) -> Parting | None:
    """Where the traces first differ, up to just past that many steps."""
    pairs = islice(zip_longest(trace(maze, without_bug(search)), trace(maze, search)), steps + 1)
    return next((Parting(step, *pair) for step, pair in enumerate(pairs, 1) if pair[0] != pair[1]), None)
