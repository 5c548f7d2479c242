"""Breadth-first search and A*: one search with a queue, which A* orders by an estimate as well.

A cell is marked when it joins the queue and tested for the goal when it leaves. The stack holds just the
cell whose moves are being tried.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from solver.maze import Cell, Maze, neighbour
from solver.search import Search
from solver.tracing.frame import Entry, Event, Frame
from solver.tracing.rules import is_safe


def best_first(maze: Maze, search: Search, frame: Frame) -> Iterator[Event]:
    """The steps of breadth-first search or A* that follow `frame`."""
    refusal = is_safe(maze, frame.marks)

    def offer(cell: Cell, move: str | None, cost: int) -> Event:
        estimate = manhattan(cell, maze.goal) if search.algo == "astar" else 0
        why = refusal(cell)
        if why and not (why == "visited" and cost + estimate < frame.reached[cell].rank):
            return frame.take("reject", cell, move, why)
        frame.marks.add(cell)
        frame.reached[cell] = Entry(cost + estimate, estimate, frame.step + 1, cell, move)
        heappush(frame.queue, frame.reached[cell])
        return frame.take("enqueue", cell, move)

    if frame.step == 0:
        yield offer(maze.start, None, 0)
    while frame.reached and not frame.ended:
        call = frame.stack[-1] if frame.stack else None
        if call and call.cell == maze.goal:
            frame.paths, frame.ended = 1, True
            yield frame.take("found", call.cell)
        elif call and call.tried < len(search.moves):
            move, entry = search.moves[call.tried], frame.reached[call.cell]
            call.tried += 1
            yield offer(neighbour(call.cell, move), move, entry.rank - entry.estimate + 1)
        elif best := take_best(frame):
            frame.stack.clear()
            frame.push(best.cell, best.move)
            yield frame.take("dequeue", best.cell, best.move)
        else:
            frame.ended = True
            yield frame.take("empty", frame.stack[-1].cell)


def take_best(frame: Frame) -> Entry | None:
    """Remove the first entry of the queue, passing over any that a shorter way has replaced."""
    while frame.queue:
        entry = heappop(frame.queue)
        if frame.reached[entry.cell] == entry:
            return entry
    return None


def manhattan(cell: Cell, other: Cell) -> int:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])
