"""A progress bar on standard error, for work that turns out to be long."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, NoReturn, Self

if TYPE_CHECKING:
    from tqdm import tqdm

# Seconds before the bar appears, and between its updates. A log file wants few of them.
ON_A_TERMINAL, IN_A_LOG = (1.0, 0.1), (5.0, 5.0)


class Progress:
    """Call it with the work done and the total, if known. Quick work never even imports tqdm."""

    def __init__(self, label: str, unit: str = "") -> None:
        self.label, self.unit = label, unit
        delay, self.interval = ON_A_TERMINAL if sys.stderr.isatty() else IN_A_LOG
        self.due = time.monotonic() + delay
        self.bar: tqdm[NoReturn] | None = None

    def __call__(self, done: int, total: int | None = None) -> None:
        if self.bar is not None:
            self.bar.total = total
            self.bar.update(done - self.bar.n)
        elif time.monotonic() >= self.due:
            self.bar = self.new_bar(done, total)

    def new_bar(self, done: int, total: int | None) -> tqdm[NoReturn]:
        from tqdm import tqdm

        # The steps of a count differ too much in size for a rate or a time left to mean anything.
        return tqdm(
            desc=self.label,
            initial=done,
            total=total,
            unit=self.unit,
            unit_scale=True,
            mininterval=self.interval,
            miniters=1,
            leave=False,
            bar_format="{l_bar}{bar}| {elapsed}" if total else None,
        )

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
