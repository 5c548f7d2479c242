"""Seeded mazes. One seed gives one maze on every machine and version of Python."""

from solver.generate.carved import corridors
from solver.generate.scattered import scatter

__all__ = ["corridors", "scatter"]
