"""Finding the grids in a text, and what the text says about each."""

from dataclasses import dataclass, field

from solver.forms.grid import Grid, Row
from solver.maze import Cell
from solver.search import Search


@dataclass(frozen=True)
class Found:
    grid: Grid
    ends: dict[str, Cell] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    moving_ai: bool = False
    search: Search | None = None


def find_mazes(text: str) -> list[Found]:
    lines = enumerate(text.replace(",", " ").splitlines(), 1)
    return [Found(Grid([Row(n, list("".join(line.split()))) for n, line in lines if line.strip()]))]
