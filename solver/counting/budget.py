"""Limits on counting. Work is worked out from the number of states, so one question has one answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from solver.counting.layers import Transition
from solver.errors import OverBudgetError

Progress = Callable[[int, int], None]  # work done, and work known of so far


@dataclass(frozen=True)
class Budget:
    """What one question may use: units of work, and bytes for the states of any one sweep."""

    work: int
    memory: int


WEB_BUDGET = Budget(work=3_000_000_000, memory=80_000_000)

# What each thing costs in units of work. A unit is about what it takes to add two limbs of a count.
CELL_WORK = 3_000  # finding which room a cell is in
JUNCTION_WORK = 25_000  # sweeping a junction, however few the states
CHOICE_WORK = 5_000  # weighing one frontier in the search for a narrow sweep
TABLE_WORK = 40  # working out one entry of a table
STEP_WORK = 1_000  # a step taken by the tracer

MAX_WIDTH = 30  # slots in a frontier; at two bits each they fit one machine word
LIMB_BITS = 48  # counts are added in pieces of this size
PLANNING_SHARE = 6  # the search for a narrow sweep may take this fraction of the best one's work
PLANNING_WORK = 1_500_000_000  # and never more than this
HOPEFUL_WORK = 25_000_000  # or this, until it has found any sweep that is narrow enough
MEMORY_SHARE = 0.7  # of the free memory, for a count with no budget
TABLE_CACHE_BYTES = 32_000_000  # tables kept from one sweep to the next
SURVEY_SHARE = 20  # a descent counts the whole maze first if that takes under this fraction of its work
TRACED_STEPS = 1_000  # a step this near is cheaper to trace than to count toward
TRACED_STEPS_WIDE = 50_000  # and this near, where counts are dear


@dataclass
class Meter:
    """The work that one question has used, held against its budget."""

    budget: Budget | None = None
    progress: Progress | None = None
    done: int = 0
    total: int = 0
    tables: set[Transition] = field(default_factory=set)  # those paid for already

    @cached_property
    def memory(self) -> int:
        """The bytes that a sweep may use."""
        if self.budget:
            return self.budget.memory
        import psutil

        return int(psutil.virtual_memory().available * MEMORY_SHARE)

    def expect(self, work: int) -> None:
        """Refuse now if this much more work would pass the budget."""
        if self.budget and self.done + work > self.budget.work:
            raise OverBudgetError(
                f"Counting this needs at least {self.done + work:,} units of work; "
                f"the budget is {self.budget.work:,}."
            )
        self.total = max(self.total, self.done + work)

    def spend(self, work: int) -> None:
        """Count work as done."""
        self.expect(work)
        self.done += work
        if self.progress:
            self.progress(self.done, self.total)
