"""What the search itself cannot see: whether the goal is still in reach of the calls on its stack."""

from solver.listing import Reach
from solver.maze import Maze
from solver.tracing.frame import Call, Frame


class Lookahead:
    """Keeps a `Reach` in step with a frame's stack, catching up only when it is asked."""

    def __init__(self, maze: Maze, moves: str, frame: Frame) -> None:
        self.reach = Reach(maze, moves)
        self.stack = frame.stack
        self.entered: list[Call] = []

    def at(self, depth: int) -> Reach:
        """The reach of the route that the first `depth` calls make."""
        entered, stack = self.entered, self.stack
        while entered and (len(entered) > depth or entered[-1] is not stack[len(entered) - 1]):
            entered.pop()
            self.reach.leave()
        for call in stack[len(entered) : depth]:
            entered.append(call)
            self.reach.enter(call.cell)
        return self.reach
