"""What a trace is made of: events, and the frame that holds the whole state between two of them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from solver.limits import WHOLE_SUBTREE_CALLS
from solver.maze import Cell, Path, neighbour

BACK = str.maketrans("DLRU", "URLD")


class Event(NamedTuple):
    """One step of a trace."""

    kind: str
    cell: Cell
    move: str | None = None
    why: str | None = None


class Node(NamedTuple):
    """A finished subtree of the state-space tree, or (with `why` and no calls) a branch that was cut."""

    move: str | None
    step: int
    calls: int
    paths: int
    children: tuple["Node", ...] = ()  # dropped past WHOLE_SUBTREE_CALLS
    why: str | None = None


@dataclass(slots=True)
class Call:
    """A call that has not returned yet."""

    cell: Cell
    move: str | None  # how the rat came here
    step: int  # the step that made this call
    calls_before: int
    paths_before: int
    tried: int = 0  # how many moves it has tried, the one in progress included
    phase: Literal["entered", "trying", "leaving"] = "entered"
    children: list[Node] = field(default_factory=list)


class Entry(NamedTuple):
    """How a search with a queue reached a cell. Entries sort in the order that they leave the queue."""

    rank: int  # cost + estimate
    estimate: int
    step: int
    cell: Cell
    move: str | None


@dataclass(slots=True)
class Frame:
    """The complete state after `step` steps. A tracer can resume from it, and changes it as it goes."""

    step: int = 0
    calls: int = 0
    paths: int = 0
    ended: bool = False  # stopped with calls still on the stack
    stack: list[Call] = field(default_factory=list)
    marks: set[Cell] = field(default_factory=set)
    best: Path | None = None  # branch and bound
    queue: list[Entry] = field(default_factory=list)  # breadth-first search and A*: a heap
    reached: dict[Cell, Entry] = field(default_factory=dict)
    heading: str | None = None  # wall followers
    walked: set[tuple[Cell, str]] = field(default_factory=set)
    tree: Node | None = None  # the whole tree, once the first call has returned

    @property
    def route(self) -> Path:
        """The moves from the start to the current cell."""
        if not self.reached or not self.stack:
            return "".join([call.move or "" for call in self.stack])
        moves, cell = [], self.stack[-1].cell
        while move := self.reached[cell].move:
            moves.append(move)
            cell = neighbour(cell, move.translate(BACK))
        return "".join(reversed(moves))

    def take(self, kind: str, cell: Cell, move: str | None = None, why: str | None = None) -> Event:
        """Count one step and return its event."""
        self.step += 1
        return Event(kind, cell, move, why)

    def push(self, cell: Cell, move: str | None) -> None:
        """Begin a call, as part of the step about to be taken."""
        self.stack.append(Call(cell, move, self.step + 1, self.calls, self.paths))
        self.calls += 1

    def pop(self) -> None:
        """End the innermost call, and hang its subtree under its caller."""
        call = self.stack.pop()
        calls = self.calls - call.calls_before
        children = tuple(call.children) if calls <= WHOLE_SUBTREE_CALLS else ()
        node = Node(call.move, call.step, calls, self.paths - call.paths_before, children)
        if self.stack:
            self.stack[-1].children.append(node)
        else:
            self.tree = node
