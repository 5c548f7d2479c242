"""A search run step by step for its paths, since a faulty one has no short cut to them."""

from collections.abc import Iterator
from itertools import islice

from solver.limits import REPLAY_MOVES, REPLAY_STEPS
from solver.maze import Maze, Path
from solver.search import Search
from solver.tracing import Event, Frame, trace


class Run:
    """Iterate over it for the paths. Once they run out, `finished` and `crash` say how it ended."""

    def __init__(self, maze: Maze, search: Search) -> None:
        self.frame = Frame()
        self.events = trace(maze, search, self.frame)
        self.crash: Event | None = None

    def __iter__(self) -> Iterator[Path]:
        moves = 0
        for event in islice(self.events, REPLAY_STEPS):
            if event.kind == "crash":
                self.crash = event
            elif event.kind == "found":
                yield self.frame.route
                if (moves := moves + len(self.frame.stack)) > REPLAY_MOVES:
                    return

    @property
    def finished(self) -> bool:
        """Whether the search came to its end, or crashed, before a limit stopped it."""
        return self.frame.ended or not self.frame.stack
