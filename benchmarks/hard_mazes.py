"""The largest mazes, shaped to stall a search."""

from collections.abc import Callable

from solver.generate import corridors, scatter
from solver.limits import MAX_SIDE as SIDE
from solver.maze import Cell, Maze

MIDDLE = (SIDE // 2, SIDE // 2)
LAST = SIDE - 1


def drawn(is_wall: Callable[[int, int], object], start: Cell | None = None, goal: Cell | None = None) -> Maze:
    rows = ("".join("0" if is_wall(r, c) else "1" for c in range(SIDE)) for r in range(SIDE))
    return Maze.of(rows, start, goal)


def spiral(lanes: int) -> Callable[[int, int], bool]:
    """The walls of a corridor this many cells wide that winds clockwise to the middle."""
    pitch = lanes + 1
    return lambda r, c: min(r if r <= c + pitch else c, LAST - r, LAST - c) % pitch == lanes


def switchback(lanes: int) -> Callable[[int, int], bool]:
    """The walls of a corridor this many cells wide that runs to and fro."""
    pitch = lanes + 1
    return lambda r, c: r % pitch == lanes and (c >= lanes if r // pitch % 2 else c < SIDE - lanes)


def doubled(maze: Maze) -> Callable[[int, int], bool]:
    """The walls of a maze whose corridors are made two cells wide."""
    return lambda r, c: not maze.is_open((r // 3 * 2 + (r % 3 == 2), c // 3 * 2 + (c % 3 == 2)))


def hard_mazes() -> dict[str, Maze]:
    return {
        "open": drawn(lambda r, c: False),
        "open, goal in the middle": drawn(lambda r, c: False, goal=MIDDLE),
        "open, both ends in the middle": drawn(lambda r, c: False, MIDDLE, (MIDDLE[0], MIDDLE[1] + 1)),
        "sealed goal": drawn(lambda r, c: r + c == 2 * LAST - 1),
        "one door to the goal": drawn(
            lambda r, c: (r == 6 and 0 < c < 7) or (c == 6 and r < 6), (7, 1), (0, 5)
        ),
        "pillars": drawn(lambda r, c: r % 2 and c % 2, goal=(74, 74)),
        "comb": drawn(lambda r, c: c % 3 == 2 and r > 1, goal=(LAST, LAST - 1)),
        "spiral": drawn(spiral(2), goal=(76, 76)),
        "spiral, there and back": drawn(spiral(2), goal=(1, 0)),
        "switchback": drawn(switchback(2), goal=(LAST - 1, LAST)),
        "switchback, there and back": drawn(switchback(2), goal=(1, 0)),
        "wide switchback, there and back": drawn(switchback(3), goal=(1, 0)),
        "wide corridors, there and back": drawn(doubled(corridors(99, 99, 1)), goal=(1, 0)),
        **{f"corridors, {loops} loops": corridors(SIDE, SIDE, 1, loops) for loops in (12, 100, 2000)},
        **{f"scattered, {n}% walls": scatter(SIDE, SIDE, n / 100, 1, True) for n in (2, 10, 20, 30, 40)},
    }
