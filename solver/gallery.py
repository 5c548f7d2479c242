"""A dozen mazes, each with a search and a line on what the two show."""

from typing import NamedTuple

from solver.generate import corridors
from solver.maze import CLASSIC, Maze
from solver.search import Search


class Example(NamedTuple):
    slug: str
    title: str
    shows: str
    maze: Maze
    search: Search


GALLERY = (
    Example(
        "classic",
        "The classic",
        "Two paths in 14 calls: few enough to follow every step.",
        CLASSIC,
        Search(),
    ),
    Example(
        "ring",
        "The ring",
        "One path each way round. Only the visited marks keep the rat from circling for ever.",
        Maze.of("11111-10001-10001-10001-11111", goal=(4, 2)),
        Search(),
    ),
    Example(
        "needs-up",
        "Needs Up",
        "The only path climbs, so a search that never tries Up finds nothing.",
        Maze.of("10111-10101-11101-01001-11011"),
        Search(),
    ),
    Example(
        "down-and-right",
        "Down and Right only",
        "Every path is 4 Downs and 4 Rights in some order, so there are 8 choose 4, or 70.",
        Maze.of(["11111"] * 5),
        Search(moves="DR"),
    ),
    Example(
        "no-unmark",
        "Forgetting to unmark",
        "A search that never takes its marks back finds only 2 of these 4 paths.",
        Maze.of("11100-10100-11111-00101-00111"),
        Search(bug="no-unmark"),
    ),
    Example(
        "first-not-shortest",
        "First is not shortest",
        "The first path found takes 15 moves. The shortest takes 5.",
        Maze.of("111111-100101-101101-101001-101011-111111", goal=(0, 5)),
        Search(find="first"),
    ),
    Example(
        "sealed-goal",
        "The sealed goal",
        "There is no path, and it takes 22,361 calls to find that out.",
        Maze.of("11111-11111-11111-11110-11101"),
        Search(),
    ),
    Example(
        "pruning-pays",
        "Pruning pays",
        "The big room leads nowhere. Pruning stays out of it, and makes 11 calls instead of 2,123.",
        Maze.of("111111-100001-111101-111101-111101-111101"),
        Search(prune=True),
    ),
    Example(
        "explosion",
        "The explosion",
        "Only 49 cells, and 575,780,564 paths.",
        Maze.of(["1111111"] * 7),
        Search(),
    ),
    Example(
        "round-in-a-circle",
        "Round in a circle",
        "The left hand never leaves the outer wall, so the rat misses the goal in the middle.",
        Maze.of("1111111-1000001-1011101-1010101-1011101-1001001-1111111", goal=(2, 3)),
        Search(algo="left-hand"),
    ),
    Example(
        "astar",
        "A* against breadth-first",
        "Both find a shortest path, but A* expands 18 cells and breadth-first search 99.",
        Maze.of(["111111111111"] * 3 + ["111111011111"] * 3 + ["111111111111"] * 3, (4, 3), (4, 10)),
        Search(algo="astar"),
    ),
    Example(
        "long-corridors",
        "Long corridors",
        "Without loops even a big maze has one path, and the search enters no cell twice.",
        corridors(31, 31, seed=4),
        Search(),
    ),
)
