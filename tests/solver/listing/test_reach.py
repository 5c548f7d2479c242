import random

import networkx as nx
import pytest

from solver.listing import Reach, first_path
from solver.maze import CLASSIC, Maze
from tests.support import graph_of, open_maze, random_cases


def can_finish(graph, route, goal):
    """Whether the route is the beginning of a path."""
    rest = nx.restricted_view(graph, route[:-1], [])
    return goal in rest and nx.has_path(rest, route[-1], goal)


def wander(maze, moves, rng):
    """Walk at random, mostly where there is hope, and check every answer on the way."""
    graph, reach = graph_of(maze, moves), Reach(maze, moves)
    route, promising = [maze.start], [can_finish(graph, [maze.start], maze.goal)]
    reach.enter(maze.start)
    for _ in range(40):
        assert reach.promising_depth() == sum(promising)
        free = {c: can_finish(graph, [*route, c], maze.goal) for c in graph[route[-1]] if c not in route}
        assert {cell: reach.allows(cell) for cell in free} == free, (maze, moves, route)
        choices = [cell for cell in free if free[cell] or rng.random() < 0.3]
        if choices and rng.random() < 0.9:
            route.append(rng.choice(choices))
            promising.append(free[route[-1]])
            reach.enter(route[-1])
        elif len(route) > 1:
            del route[-1], promising[-1]
            reach.leave()


@pytest.mark.parametrize("all_moves", [True, False])
def test_reach_agrees_with_a_flood(all_moves):
    rng = random.Random(5)
    for maze, moves in random_cases(150, seed=32, side=8, all_moves=all_moves):
        if maze.is_open(maze.start):
            wander(maze, moves, rng)


def test_the_walk_may_begin_again():
    reach = Reach(CLASSIC, "DLRU")
    for _ in range(2):
        for cell in [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1)]:
            reach.enter(cell)
        assert reach.promising_depth() == 4
        for _ in range(5):
            reach.leave()
        assert reach.promising_depth() == 0


@pytest.mark.parametrize("stray", [(0, 0), (1, -1), (0, 1)])
def test_a_revisit_the_outside_and_a_wall_are_not_promising(stray):
    reach = Reach(CLASSIC, "DLRU")
    for cell in [(0, 0), (1, 0), stray]:
        reach.enter(cell)
    assert reach.promising_depth() == 2
    reach.leave()
    assert reach.allows((1, 1))


def test_a_route_through_the_whole_largest_maze_is_promising():
    maze = Maze.of(open_maze(150).rows, goal=(0, 149))
    reach, cells = Reach(maze, "DLRU"), maze.cells_of(first_path(maze, "DULR"))
    for cell in cells:
        reach.enter(cell)
    assert reach.promising_depth() == len(cells) == 150 * 150
