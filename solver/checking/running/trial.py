"""A program's trial: find a maze that it fails on, narrow down the bug, and shrink the maze."""

from collections.abc import Callable
from dataclasses import dataclass

from solver import answers
from solver.checking.reading import Reading
from solver.checking.running.attempt import Attempt, attempt
from solver.checking.running.probes import PROBES, reductions
from solver.checking.running.process import Finish
from solver.checking.suspects import Diagnosis, fits, suspects
from solver.limits import MAX_RUNAWAYS, SHRINK_RUNS
from solver.maze import Maze
from solver.search import Search

Program = Callable[[Maze], Finish]


@dataclass(frozen=True)
class Trial:
    runs: int
    failure: Attempt | None = None  # on the smallest maze found
    diagnoses: tuple[Diagnosis, ...] = ()  # the known bugs that fit every run
    never_ran: bool = False  # every run ended in an error, with nothing printed, and no known bug does that


class Evidence:
    """A program's attempts so far, and the titles of the known bugs that fit them all."""

    def __init__(self, program: Program, search: Search) -> None:
        self.program, self.search = program, search
        self.attempts: dict[Maze, Attempt] = {}
        self.titles: set[str] = set()

    def fails(self, maze: Maze) -> bool:
        if maze not in self.attempts:
            latest = attempt(maze, self.search, self.program(maze))
            fitting = set(latest.fitting())
            self.titles = self.titles & fitting if self.attempts else fitting
            self.attempts[maze] = latest
        return not self.attempts[maze].passed

    def may_fail(self, maze: Maze) -> bool:
        """Whether the maze is worth a run: not if the suspected bugs would all get it right."""
        right = Reading("moves", tuple(answers.paths(maze, self.search)), ended=True)
        suspected = [each for each in suspects(maze, self.search) if each.title in self.titles]
        return not suspected or not all(fits(each, right) for each in suspected)

    @property
    def too_slow(self) -> bool:
        return sum(bool(each.finish.stopped) for each in self.attempts.values()) >= MAX_RUNAWAYS


def try_program(program: Program, search: Search) -> Trial:
    """The trial of a program that should make this search."""
    evidence = Evidence(program, search)
    failed = probe(evidence)
    if failed is None:
        return Trial(len(evidence.attempts))
    failure = evidence.attempts[shrink(evidence, failed)]
    diagnoses = tuple(each for title, each in failure.fitting().items() if title in evidence.titles)
    finishes = (each.finish for each in evidence.attempts.values())
    never_ran = not diagnoses and all(each.status and each.errors and not each.output for each in finishes)
    return Trial(len(evidence.attempts), failure, diagnoses, never_ran)


def probe(evidence: Evidence) -> Maze | None:
    """The first probe that the program fails. Later ones are run for as long as they can clear a suspect."""
    failed = None
    for maze in map(Maze.of, PROBES):
        if evidence.fails(maze):
            failed = failed or maze
        if failed and (not evidence.titles or evidence.too_slow):
            break
    return failed


def shrink(evidence: Evidence, maze: Maze) -> Maze:
    """A maze that still fails, and from which no row and column, and no open cell, can be taken."""
    most_runs = len(evidence.attempts) + SHRINK_RUNS

    def still_fails(smaller: Maze) -> bool:
        can_run = len(evidence.attempts) < most_runs and not evidence.too_slow
        return can_run and evidence.may_fail(smaller) and evidence.fails(smaller)

    while smaller := next(filter(still_fails, reductions(maze)), None):
        maze = smaller
    return maze
