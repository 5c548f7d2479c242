"""Each line of the gallery is held against the solver."""

from collections import Counter
from dataclasses import replace
from math import comb

from solver.counting import count_paths
from solver.gallery import GALLERY
from solver.listing import first_path, paths, shortest_path
from solver.search import Search
from solver.tracing import Frame, trace

EXAMPLES = {example.slug: example for example in GALLERY}


def run(example, **changes):
    """The last frame of the example's search, and its events."""
    frame = Frame()
    return frame, list(trace(example.maze, replace(example.search, **changes), frame))


def test_there_are_a_dozen_different_examples():
    assert len(EXAMPLES) == len({example.maze for example in GALLERY}) == 12


def test_classic():
    frame, _ = run(example := EXAMPLES["classic"])
    assert frame.paths == 2
    assert f"Two paths in {frame.calls} calls" in example.shows


def test_ring():
    example = EXAMPLES["ring"]
    assert [path[0] for path in paths(example.maze, "DLRU")] == ["D", "R"]
    assert run(example, bug="no-mark")[1][-1].kind == "crash"


def test_needs_up():
    example = EXAMPLES["needs-up"]
    assert (run(example)[0].paths, run(example, moves="DLR")[0].paths) == (1, 0)


def test_down_and_right():
    example = EXAMPLES["down-and-right"]
    found = list(paths(example.maze, example.search.moves))
    assert all(Counter(path) == {"D": 4, "R": 4} for path in found)
    assert len(found) == comb(8, 4)
    assert example.shows.endswith(f"or {len(found)}.")


def test_no_unmark():
    example = EXAMPLES["no-unmark"]
    assert f"only {run(example)[0].paths} of these {run(example, bug=None)[0].paths} paths" in example.shows


def test_first_is_not_shortest():
    example = EXAMPLES["first-not-shortest"]
    first, shortest = (len(find(example.maze, example.search.moves)) for find in (first_path, shortest_path))
    assert f"takes {first} moves. The shortest takes {shortest}." in example.shows


def test_sealed_goal():
    frame, _ = run(example := EXAMPLES["sealed-goal"])
    assert frame.paths == 0
    assert f"takes {frame.calls:,} calls" in example.shows


def test_pruning_pays():
    example = EXAMPLES["pruning-pays"]
    pruned, plain = run(example)[0], run(example, prune=False)[0]
    assert pruned.paths == plain.paths == 1
    assert f"{pruned.calls} calls instead of {plain.calls:,}." in example.shows


def test_explosion():
    example = EXAMPLES["explosion"]
    count = count_paths(example.maze, example.search.moves)
    assert example.shows == f"Only {len(example.maze.open_cells)} cells, and {count:,} paths."


def test_round_in_a_circle():
    _, events = run(example := EXAMPLES["round-in-a-circle"])
    assert events[-1].why == "circle"
    assert all({0, 6} & set(event.cell) for event in events if event.kind == "walk")
    assert first_path(example.maze, "DLRU")


def test_astar():
    example = EXAMPLES["astar"]
    runs = [run(example), run(example, algo="bfs")]
    astar, bfs = (sum(event.kind == "dequeue" for event in events) for _, events in runs)
    assert {len(frame.route) for frame, _ in runs} == {len(shortest_path(example.maze, "DLRU"))}
    assert f"expands {astar} cells and breadth-first search {bfs}." in example.shows


def test_long_corridors():
    frame, events = run(example := EXAMPLES["long-corridors"])
    assert (example.search, frame.paths) == (Search(), 1)
    assert max(Counter(event.cell for event in events if event.kind == "call").values()) == 1
