"""The listing peer. As a program, it reads a height, a width and rows, and says how many paths it listed."""

import sys
from collections.abc import Sequence

import rustworkx


def list_paths(rows: Sequence[str]) -> list[list[int]]:
    """Every path from corner to corner, as cells numbered row by row."""
    cells = "".join(rows)
    graph = rustworkx.generators.grid_graph(len(rows), len(rows[0]))
    graph.remove_nodes_from([number for number, cell in enumerate(cells) if cell == "0"])
    return list(rustworkx.all_simple_paths(graph, 0, len(cells) - 1))


if __name__ == "__main__":
    print(len(list_paths(["".join(line.split()) for line in sys.stdin][1:])))
