"""The frame at any step: from a checkpoint when one is near, else by counting, else by tracing the gap."""

import pickle
from collections import deque
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from threading import Lock

from cachetools import LRUCache

from solver import counting, listing
from solver.counting import Budget
from solver.errors import OverBudgetError
from solver.limits import CHECKPOINT_BYTES, CHECKPOINT_STEPS, REPLAY_STEPS, WALK_STEPS
from solver.maze import Maze
from solver.search import Search
from solver.tracing import Frame, trace


class Checkpoints:
    """Frames of recent searches. They are kept pickled, which both copies and weighs them."""

    def __init__(self, size: int) -> None:
        self.frames: LRUCache[tuple[str, int], bytes] = LRUCache(size, lambda data: len(data) + 500)
        self.lock = Lock()

    def keep(self, maze: Maze, search: Search, frame: Frame) -> None:
        with self.lock, suppress(ValueError):  # a frame larger than the whole cache
            self.frames[name_of(maze, search), frame.step] = pickle.dumps(frame)

    def before(self, maze: Maze, search: Search, step: int) -> Frame:
        """The latest frame kept that is not past `step`."""
        name = name_of(maze, search)
        with self.lock:
            steps = [kept for other, kept in self.frames if other == name and kept <= step]
            return pickle.loads(self.frames[name, max(steps)]) if steps else Frame()


def name_of(maze: Maze, search: Search) -> str:
    return sha256(repr((maze, search)).encode()).hexdigest()


CHECKPOINTS = Checkpoints(CHECKPOINT_BYTES)


def frame_at(maze: Maze, search: Search, step: int, budget: Budget | None = None) -> Frame:
    """The frame after `step` steps, or the last frame if the search is shorter."""
    frame = CHECKPOINTS.before(maze, search, step)
    if search.is_textbook and step - frame.step > WALK_STEPS:
        with suppress(OverBudgetError):
            return counted_frame(maze, search, step, budget)
    if step > REPLAY_STEPS and step - frame.step > WALK_STEPS:
        frame = advance(maze, search, CHECKPOINTS.before(maze, search, REPLAY_STEPS), REPLAY_STEPS + 1)
        if frame.step > REPLAY_STEPS:
            raise OverBudgetError(
                f"This search cannot be counted, so its replay stops at step {REPLAY_STEPS:,}."
            )
    return advance(maze, search, frame, step)


def advance(maze: Maze, search: Search, frame: Frame, step: int) -> Frame:
    """The frame, traced on to `step` or to the end, leaving checkpoints on the way."""
    events = trace(maze, search, frame)
    while step - frame.step > CHECKPOINT_STEPS and deque(islice(events, CHECKPOINT_STEPS), maxlen=1):
        CHECKPOINTS.keep(maze, search, frame)
    deque(islice(events, min(step - frame.step, CHECKPOINT_STEPS)), maxlen=0)
    return frame


def counted_frame(maze: Maze, search: Search, step: int, budget: Budget | None) -> Frame:
    """A textbook search's frame, by counting. Until its find, `first` is the same search as `all`."""
    path = listing.first_path(maze, search.moves) if search.find == "first" else None
    if path is not None and step >= (end := counting.step_of_path(maze, search.moves, path, budget)):
        return advance(maze, search, counting.frame_at(maze, search.moves, end - 1, budget), end)
    return counting.frame_at(maze, search.moves, step, budget)
