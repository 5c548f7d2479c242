"""The maze as junctions joined by corridors, without the cells that no path can use."""

from solver.listing.grid import BACK, Grid

Corridor = tuple[bytes, int, str]  # its moves, the junction where it ends, and its last move


def usable_cells(grid: Grid) -> set[int]:
    """The cells that some path with all four moves passes, given that there is such a path.

    They are those on a cycle through an imagined door from the start to the goal. In a depth-first
    search through that door, a subtree is on such a cycle if it has a way back to above its parent.
    """
    order, parent = {grid.start: 0}, {}
    highest = {}  # the earliest cell that each subtree touches
    stack = [(grid.goal, grid.start)]
    while stack:
        cell, before = stack.pop()
        if cell not in order:
            highest[cell] = order[cell] = len(order)
            parent[cell] = before
            for step in grid.step.values():
                if cell + step in order:
                    highest[cell] = min(highest[cell], order[cell + step])
                elif cell + step in grid.open:
                    stack.append((cell + step, cell))
    below_goal = list(parent)[1:]
    for cell in reversed(below_goal):
        highest[parent[cell]] = min(highest[parent[cell]], highest[cell])
    usable = {grid.start, grid.goal}
    for cell in below_goal:
        if parent[cell] in usable and highest[cell] < order[parent[cell]]:
            usable.add(cell)
    return usable


class Junctions(dict[int, dict[str, Corridor]]):
    """The corridors from each junction, by first move in the order tried, followed when first needed."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.usable = usable_cells(grid)
        self.steps = [(move, grid.step[move]) for move in sorted(grid.step, key=grid.moves.find)]

    def __missing__(self, junction: int) -> dict[str, Corridor]:
        self[junction] = {move: self.follow(junction, move) for move in self.ways(junction)}
        return self[junction]

    def ways(self, cell: int) -> list[str]:
        return [move for move, step in self.steps if cell + step in self.usable]

    def follow(self, cell: int, move: str) -> Corridor:
        """The corridor that begins with this move and ends at a choice, the start or the goal."""
        grid, moves = self.grid, [move]
        cell += grid.step[move]
        while cell != grid.start and cell != grid.goal and len(ways := self.ways(cell)) == 2:
            move = ways[ways[0] == BACK[move]]
            moves.append(move)
            cell += grid.step[move]
        return "".join(moves).encode(), cell, move
