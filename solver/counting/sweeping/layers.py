"""What a frontier can look like.

The frontier is the row of corridors that lead from swept junctions to unswept ones. Behind it, a walk
has left strands. Strands cannot cross, so a word of one symbol a slot says all that the future needs:

    .  no strand        ( )  the two ends of one strand        |  a strand from an end of the walk

A layer is every word of one width. Its size is known without listing it, and so is the cost of a sweep.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

EMPTY, OPEN, CLOSE, LOOSE = range(4)
ARRAY_BYTES = 500  # what an array takes beside its entries, with its place in a cache


class Layer(NamedTuple):
    """The words with `loose` bars, of which at most `nested` stand inside brackets."""

    width: int
    loose: int
    nested: int
    depth: int = 0  # brackets left open, in the beginning of a longer word

    @property
    def has_finished_word(self) -> bool:
        """Whether the empty word belongs too, for a walk whose two loose strands have met."""
        return self.loose == 2


class Transition(NamedTuple):
    """A junction that takes `ins` slots from slot `at` on, and leaves its other corridors there."""

    source: Layer
    target: Layer
    at: int
    ins: int

    @property
    def outs(self) -> int:
        return self.target.width - self.source.width + self.ins

    @property
    def is_end(self) -> bool:
        """Whether the walk has an end at the junction."""
        return self.target.loose > self.source.loose

    @property
    def choices(self) -> int:
        """The most words that one word can lead to."""
        if self.is_end:
            return self.ins + self.outs
        return max(self.outs, 1 + self.outs * (self.outs - 1) // 2)

    @property
    def table_bytes(self) -> int:
        return entries(self) * (2 if size(self.target) < 0xFFFF else 4) + ARRAY_BYTES


def beginnings(layer: Layer) -> Iterator[tuple[int, Layer]]:
    """Each symbol that a word can end in, with the layer of what comes before it."""
    width, loose, nested, depth = layer
    yield EMPTY, Layer(width - 1, loose, nested, depth)
    if depth:
        yield OPEN, Layer(width - 1, loose, nested, depth - 1)
    yield CLOSE, Layer(width - 1, loose, nested, depth + 1)
    if loose and (nested or not depth):
        yield LOOSE, Layer(width - 1, loose - 1, min(loose - 1, nested - bool(depth)), depth)


@cache
def size(layer: Layer) -> int:
    """How many words the layer has, the finished word aside."""
    if layer.loose + layer.depth > layer.width:
        return 0
    return sum(size(before) for _, before in beginnings(layer)) if layer.width else 1


@cache
def entries(transition: Transition) -> int:
    """The size of the transition's table."""
    return size(transition.source) * transition.choices
