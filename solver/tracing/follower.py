"""The wall followers: keep one hand on the wall and walk.

The stack is the walk with its loops removed, so at the goal it is the path.
"""

from collections.abc import Iterator

from solver.maze import Cell, Maze, neighbour
from solver.search import Search
from solver.tracing.frame import Event, Frame
from solver.tracing.rules import is_safe

# Each ring turns toward that hand as it goes on.
RINGS = {"left-hand": "ULDR", "right-hand": "URDL"}


def turns(algo: str, heading: str) -> list[str]:
    """The moves in the order tried: toward the hand, straight on, away from the hand, and back."""
    ring = RINGS[algo]
    return [ring[(ring.index(heading) + quarter) % 4] for quarter in (1, 0, -1, 2)]


def first_heading(maze: Maze, search: Search) -> str:
    """The first move that puts a wall or the edge at the hand, or else the first move."""
    for move in search.moves:
        if not maze.is_open(neighbour(maze.start, turns(search.algo, move)[0])):
            return move
    return search.moves[0]


def follow_wall(maze: Maze, search: Search, frame: Frame) -> Iterator[Event]:
    """The steps of a wall follower that follow `frame`."""
    refusal = is_safe(maze, set())
    on_route = {call.cell for call in frame.stack}

    def attempt(cell: Cell, move: str) -> Event:
        if why := refusal(cell):
            return frame.take("reject", cell, move if frame.stack else None, why)
        arrive(frame, on_route, cell, move)
        return frame.take("walk", cell, move)

    if frame.step == 0:
        yield attempt(maze.start, first_heading(maze, search))
    while frame.heading and not frame.ended:
        call = frame.stack[-1]
        if call.cell == maze.goal:
            frame.paths, frame.ended = 1, True
            yield frame.take("found", call.cell)
        elif call.phase == "leaving" or call.tried == len(search.moves):
            frame.ended = True
            yield frame.take("give-up", call.cell, why="circle" if call.phase == "leaving" else "boxed-in")
        else:
            move = turns(search.algo, frame.heading)[call.tried]
            call.tried += 1
            yield attempt(neighbour(call.cell, move), move)


def arrive(frame: Frame, on_route: set[Cell], cell: Cell, heading: str) -> None:
    """Stand on the cell: extend the route to it, or drop the loop that has come back to it."""
    if cell not in on_route:
        frame.push(cell, heading if frame.stack else None)
        on_route.add(cell)
    while frame.stack[-1].cell != cell:
        on_route.remove(frame.stack[-1].cell)
        frame.pop()
    call = frame.stack[-1]
    call.tried = 0
    call.phase = "leaving" if (cell, heading) in frame.walked else "entered"
    frame.heading = heading
    frame.walked.add((cell, heading))
    frame.marks.add(cell)
