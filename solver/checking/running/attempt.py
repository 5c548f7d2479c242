"""One run of a program on one maze, judged."""

from dataclasses import dataclass, replace

from solver.checking.prose import crash_in
from solver.checking.reading import Reading, read_output
from solver.checking.running.process import Finish
from solver.checking.suspects import Diagnosis, fits, suspects
from solver.checking.verdict import Verdict, judge
from solver.errors import InputError
from solver.maze import Maze
from solver.search import Search

ORDINARY_STATUSES = range(128)  # any other is a signal, or a fault on Windows


@dataclass(frozen=True)
class Attempt:
    """It has a verdict, or else the reason why its output is `unreadable`."""

    maze: Maze
    search: Search
    finish: Finish
    verdict: Verdict | None = None
    unreadable: str = ""

    @property
    def passed(self) -> bool:
        return self.verdict is not None and self.verdict.right

    def fitting(self) -> dict[str, Diagnosis]:
        """The known bugs that would have done just this, right or wrong, by title."""
        if self.verdict is None:
            return {}
        reading = self.verdict.reading
        return {
            each.title: each for each in suspects(self.maze, self.search, reading.form) if fits(each, reading)
        }


def attempt(maze: Maze, search: Search, finish: Finish) -> Attempt:
    """The judgement of a run that has finished."""
    crash = crash_of(finish)
    try:  # a runaway's output is cut off just anywhere
        reading = Reading() if crash == "runaway" else read_output(maze, finish.output)
    except InputError as error:
        if not crash:
            return Attempt(maze, search, finish, unreadable=str(error))
        reading = Reading()
    reading = replace(reading, crash=crash or reading.crash, ended=not crash)
    return Attempt(maze, search, finish, judge(maze, search, reading))


def crash_of(finish: Finish) -> str | None:
    """The kind of crash, if there was one. Status 1 with no error report may just mean "no path"."""
    if finish.stopped or finish.status not in ORDINARY_STATUSES:
        return "runaway"
    crash = crash_in(finish.errors) or ("other" if finish.status > 1 else None)
    return crash if finish.status or crash == "overflow" else None  # a Java thread overflows with status 0
