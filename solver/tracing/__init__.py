"""Tracing: every step that a search takes, in order, from any frame."""

from collections.abc import Iterator

from solver.maze import Maze
from solver.search import Search
from solver.tracing.backtrack import backtrack
from solver.tracing.best_first import best_first
from solver.tracing.follower import follow_wall
from solver.tracing.frame import Event, Frame

__all__ = ["Event", "Frame", "trace"]

TRACERS = {
    "backtrack": backtrack,
    "bfs": best_first,
    "astar": best_first,
    "left-hand": follow_wall,
    "right-hand": follow_wall,
}


def trace(maze: Maze, search: Search | None = None, frame: Frame | None = None) -> Iterator[Event]:
    """The steps after `frame` (by default, all of them). After each one, `frame` is the state it left."""
    search = search or Search()
    return TRACERS[search.algo](maze, search, frame or Frame())
