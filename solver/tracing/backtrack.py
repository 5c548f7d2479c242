"""Backtracking: choose, explore, undo.

This is the textbook recursion with its stack made explicit, so that it has no depth limit and can
resume from any frame. Each turn of the loop does the next thing that the innermost call would do.
"""

from collections.abc import Iterator

from solver.maze import Cell, Maze, neighbour
from solver.search import Search
from solver.tracing.frame import Event, Frame, Node
from solver.tracing.rules import CRASHES, CUTS, Rules, rules_for


def backtrack(maze: Maze, search: Search, frame: Frame) -> Iterator[Event]:
    """The steps of the backtracking search that follow `frame`."""
    rules = rules_for(maze, search, frame)
    if frame.step == 0:
        yield attempt(frame, rules, maze.start, None)
    while frame.stack and not frame.ended:
        call = frame.stack[-1]
        if call.phase == "entered" and call.cell == maze.goal:
            call.phase = "leaving"
            frame.paths += 1
            rules.on_found()
            yield frame.take("found", call.cell)
        elif call.phase == "entered" and rules.marks():  # choose
            call.phase = "trying"
            frame.marks.add(rules.alias(call.cell))
            yield frame.take("mark", call.cell)
        elif call.phase != "leaving" and call.tried < len(search.moves):  # explore
            move = search.moves[call.tried]
            call.phase = "trying"
            call.tried += 1
            yield attempt(frame, rules, neighbour(call.cell, move), move)
        elif call.phase != "leaving" and rules.unmarks():  # undo
            call.phase = "leaving"
            frame.marks.remove(rules.alias(call.cell))
            yield frame.take("unmark", call.cell)
        else:
            frame.pop()
            yield frame.take("return", call.cell)


def attempt(frame: Frame, rules: Rules, cell: Cell, move: str | None) -> Event:
    """Enter the cell if the rules allow it."""
    why = rules.refusal(cell)
    if why is None:
        frame.push(cell, move)
        return frame.take("call", cell, move)
    if why in CRASHES:
        frame.ended = True
        return frame.take("crash", cell, move, why)
    if why in CUTS:
        frame.stack[-1].children.append(Node(move, frame.step + 1, 0, 0, why=why))
    return frame.take("reject", cell, move, why)
