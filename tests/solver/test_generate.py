from itertools import product

import networkx as nx
import pytest

from solver.errors import InputError
from solver.generate import KINDS, corridors, generate, scatter, with_paths
from tests.support import graph_of, oracle_paths

SIZES = [*product(range(1, 8), repeat=2), (1, 150), (150, 2), (20, 31)]


def undirected(maze):
    return graph_of(maze, "DR").to_undirected()


@pytest.mark.parametrize(
    ("kind", "rows"),
    [
        ("scatter", "111011-010100-110011-111010-001111"),
        ("corridors", "111101-100001-111101-000101-111111"),
        ("loops", "111111-100101-111101-000101-111111"),
        ("paths", "101111-111111-010100-010101-111111"),
    ],
)
def test_a_seed_always_gives_the_same_maze(kind, rows):
    assert str(generate(kind, 5, 6, seed=7, loops=2, paths=5)) == rows


@pytest.mark.parametrize("kind", KINDS)
def test_seeds_differ(kind):
    assert len({generate(kind, 8, 8, seed, loops=2) for seed in range(5)}) == 5


@pytest.mark.parametrize("density", [0, 0.2, 0.7, 1])
def test_scatter_has_its_density_and_open_ends(density):
    maze = scatter(150, 150, density, seed=1)
    assert str(maze).count("0") / 150**2 == pytest.approx(density, abs=0.01)
    assert {maze.start, maze.goal} <= maze.open_cells


def test_solvable_scatter_opens_the_fewest_walls():
    for seed, (height, width) in enumerate(SIZES):
        rough, solvable = (scatter(height, width, 0.5, seed, flag) for flag in (False, True))
        grid = nx.grid_2d_graph(height, width).to_directed()
        nx.set_edge_attributes(grid, {edge: int(not rough.is_open(edge[1])) for edge in grid.edges}, "walls")
        fewest = nx.shortest_path_length(grid, rough.start, rough.goal, "walls")
        assert nx.has_path(undirected(solvable), solvable.start, solvable.goal)
        assert rough.open_cells <= solvable.open_cells
        assert len(solvable.open_cells - rough.open_cells) == fewest


@pytest.mark.parametrize(("height", "width"), SIZES)
def test_corridors_are_joined_and_have_exactly_their_loops(height, width):
    most = ((height - 1) // 2) * ((width - 1) // 2)
    for loops in {0, most // 2, most}:
        maze = corridors(height, width, seed=height + loops, loops=loops)
        graph = undirected(maze)
        assert (maze.height, maze.width) == (height, width)
        assert {(0, 0), (height - 1, width - 1)} <= set(graph)
        assert nx.is_connected(graph)
        assert len(nx.cycle_basis(graph)) == loops
    with pytest.raises(InputError, match=f"from 0 to {most},"):
        corridors(height, width, seed=1, loops=most + 1)


@pytest.mark.parametrize("side", [5, 6])
def test_every_small_number_of_paths_can_be_had(side):
    for k in range(31):
        maze = with_paths(side, side, k, seed=k)
        assert len(oracle_paths(maze)) == k
        assert all({maze.start, maze.goal} & part for part in nx.connected_components(undirected(maze)))


@pytest.mark.parametrize(("height", "width", "k"), [(1, 1, 1), (1, 5, 0), (2, 2, 2), (2, 10, 8), (10, 10, 3)])
def test_paths_at_the_edges_of_size(height, width, k):
    assert len(oracle_paths(with_paths(height, width, k, seed=1))) == k


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kind": "caves"}, "kind must be"),
        ({"height": 0}, "empty"),
        ({"kind": "corridors", "width": 10**9}, "limit is 150×150"),
        ({"seed": -1}, "seed"),
        ({"density": 1.5}, "density"),
        ({"density": float("nan")}, "density"),
        ({"kind": "loops", "loops": -1}, "loops"),
        ({"kind": "paths", "paths": -1}, "paths must be"),
        ({"kind": "paths", "paths": 101}, "from 0 to 100"),
        ({"kind": "paths", "width": 11}, "at most 10×10"),
        ({"kind": "paths", "height": 2, "width": 2}, "No 2×2 maze"),
        ({"kind": "paths", "height": 1, "width": 1, "paths": 0}, "No 1×1 maze"),
    ],
)
def test_bad_values_are_named(changes, message):
    with pytest.raises(InputError, match=message):
        generate(**{"kind": "scatter", "height": 5, "width": 5, "seed": 1, **changes})
