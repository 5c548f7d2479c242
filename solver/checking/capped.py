"""A list that may be too long to show, or even to count."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from solver.limits import LISTED_FAULTS

Item = TypeVar("Item")


@dataclass(frozen=True)
class Capped(Generic[Item]):
    """The first few items of `total`, or of at least `total` if that is not `exact`."""

    items: tuple[Item, ...] = ()
    total: int = 0
    exact: bool = True

    @classmethod
    def of(cls, items: Iterable[Item], exact: bool = True) -> Capped[Item]:
        rest = iter(items)
        first = tuple(islice(rest, LISTED_FAULTS))
        return cls(first, len(first) + sum(1 for _ in rest), exact)

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __bool__(self) -> bool:
        return self.total > 0

    def __str__(self) -> str:
        return f"{self.total:,}" if self.exact else f"at least {self.total:,}"
