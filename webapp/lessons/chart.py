"""The explosion: the calls on open squares beside the usual bounds, laid out on a log scale."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from math import log10

from solver.maze import OPEN
from webapp.lessons.facts import Facts

SIZES = range(2, 9)
DECADES = 16  # the top of the scale is 10 to this power
WIDTH, HEIGHT = 350, 340  # of the plot, without its labels

Point = tuple[float, float]


def x_of(size: float) -> float:
    return round((size - SIZES[0]) / (SIZES[-1] - SIZES[0]) * WIDTH, 1)


def y_of(value: int) -> float:
    return round((1 - log10(value) / DECADES) * HEIGHT, 1)


@dataclass(frozen=True)
class Curve:
    label: str
    power: str  # the label's exponent, if it is a bound
    values: tuple[int, ...]  # one for each size

    @property
    def points(self) -> list[Point]:
        """The points to join, ending where the curve leaves the top of the plot."""
        points = [(x_of(size), y_of(value)) for size, value in zip(SIZES, self.values, strict=True)]
        for shown, ((x, y), (next_x, next_y)) in enumerate(pairwise(points), 1):
            if next_y < 0:
                return [*points[:shown], (round(x + (next_x - x) * y / (y - next_y), 1), 0)]
        return points


def curve(label: str, power: str, value_at: Callable[[int], int]) -> Curve:
    return Curve(label, power, tuple(map(value_at, SIZES)))


def open_calls(size: int, moves: str) -> int:
    return Facts(f"maze={'-'.join([OPEN * size] * size)}&moves={moves}").calls


def explosion() -> list[Curve]:
    """Each real search, after the bounds that are quoted for it."""
    return [
        curve("4", "n²", lambda n: 4 ** (n * n)),
        curve("3", "n²", lambda n: 3 ** (n * n)),
        curve("2", "n²", lambda n: 2 ** (n * n)),
        curve("All four moves", "", lambda n: open_calls(n, "DLRU")),
        curve("4", "n", lambda n: 4**n),
        curve("Down and Right", "", lambda n: open_calls(n, "DR")),
    ]
