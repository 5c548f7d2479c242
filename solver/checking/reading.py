"""Reading what a learner's program printed. What is in doubt is refused, and what is skipped is named."""

import re
from dataclasses import dataclass, replace
from itertools import product

from solver.checking import prose
from solver.checking.notations import Cells, read_cells, read_matrices, read_moves
from solver.errors import InputError, quote
from solver.limits import MAX_TEXT_BYTES
from solver.maze import Maze, Path

NUMBERED = {"cells": read_cells, "matrices": read_matrices}
BARE_NUMBER = re.compile(r"\A\s*(\d{1,18}) ?$|^ ?(\d{1,18})\s*\Z", re.M)
MINUS_ONE = re.compile(r"(?<![\w.])-1(?![\w.])")
NO_PATH = re.compile(r"\bno (?:path|solution)|^\W{0,3}-1\W{0,3}$", re.I | re.M)
NUMBER = re.compile(r"\d+")
WORDS = re.compile(r"[^\W_](?:[^\n]*[^\W_])?")


@dataclass(frozen=True)
class Reading:
    """An output, understood. Its form is "moves", "cells", "matrices" or "none"."""

    form: str = "none"
    answers: tuple[Path | Cells, ...] = ()  # a path's cells in order, or those that a matrix marks
    count: int | None = None  # how many paths it says there are
    crash: str | None = None  # a key of prose.CRASHES
    ended: bool = False  # whether it is known to have come to its end, as by saying "no path"
    skipped: tuple[str, ...] = ()  # labels and other words

    @property
    def miscounts(self) -> bool:
        """Whether it gives a number of paths that it does not print, which no known bug does."""
        return self.count not in (None, len(self.answers))

    @property
    def sentence(self) -> str:
        """How the output was read."""
        paths = f"{len(self.answers):,} path{'' if len(self.answers) == 1 else 's'}"
        written = {"moves": "moves", "cells": "coordinates", "matrices": "solution matrices"}.get(self.form)
        read = f"Read {paths}, written as {written}" if written else "Read no paths"
        skipped = ", ".join(map(quote, self.skipped[:3])) + (" and more" if self.skipped[3:] else "")
        return read + (", and a crash" if self.crash else "") + (f"; skipped {skipped}." if skipped else ".")


def read_output(maze: Maze, text: str) -> Reading:
    """What the text says about this maze."""
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(f"The output is longer than the limit of {MAX_TEXT_BYTES:,} characters.")
    if "\0" in text:
        raise InputError("The output is not plain text: save it as UTF-8.")
    crash = prose.crash_in(text)
    tidy = re.sub(r"[^\S\n]+", " ", prose.without_crash(text))
    if not tidy.strip():
        is_empty_path = text and not crash and maze.start == maze.goal and maze.is_open(maze.start)
        return Reading("moves", ("",)) if is_empty_path else Reading(crash=crash)
    body, counts = prose.take_counts(tidy)
    body, labels = prose.take_labels(body)
    reading = read_answers(maze, body)
    skipped = tuple(dict.fromkeys([*labels, *reading.skipped]))
    reading = with_counts(replace(reading, crash=crash, skipped=skipped), counts)
    return reading if reading.answers else without_answers(maze, reading, tidy)


def read_answers(maze: Maze, body: str) -> Reading:
    """The answers in whichever notation the text uses. A bare number before or after is their count."""
    paths, rest = read_moves(body)
    if not paths:
        return read_numbers(maze, body)
    if contradiction := NO_PATH.search(rest):
        raise InputError(f"The output has paths, but also {quote(contradiction[0])}, which means none.")
    rest, count = take_bare_number(rest)
    return Reading("moves", tuple(paths), count, skipped=words_in(rest))


def read_numbers(maze: Maze, body: str) -> Reading:
    """The answers of a text with no moves in it, all of whose numbers must be accounted for."""
    uncounted, stated = take_bare_number(body)
    for (text, count), (form, read) in product([(body, None), (uncounted, stated)], NUMBERED.items()):
        if (answers := read(maze, text)) is not None:
            skipped = words_in(NUMBER.sub("\n", text))
            return Reading(form if answers else "none", answers, count, ended=not answers, skipped=skipped)
    if stray := NUMBER.search(MINUS_ONE.sub("", uncounted)):
        raise InputError(
            f"The output has numbers, beginning with {quote(stray[0])}, that are neither the cells of paths, "
            f"such as (0, 0) (1, 0), nor {maze.height}×{maze.width} matrices of 0 and 1."
        )
    return Reading(count=stated, ended=bool(MINUS_ONE.search(uncounted)))


def take_bare_number(text: str) -> tuple[str, int | None]:
    """The text less a first or last line that is just a number, and that number."""
    line = BARE_NUMBER.search(text)
    return (text[: line.start()] + text[line.end() :], int(line[0])) if line else (text, None)


def words_in(text: str) -> tuple[str, ...]:
    return tuple(WORDS.findall(text))


def with_counts(reading: Reading, counts: list[int]) -> Reading:
    """The reading with the count that it states. A bare number beside a single path may be its length."""
    lengths = [len(answer) + extra for answer in reading.answers[:1] for extra in (-1, 0, 1)]
    is_length = len(reading.answers) == 1 and reading.count in lengths
    stated = {*counts} | ({reading.count} if reading.count is not None and not is_length else set())
    if len(stated) > 1:
        raise InputError(f"The output gives different counts of its paths: {min(stated)} and {max(stated)}.")
    return replace(reading, count=min(stated, default=None))


def without_answers(maze: Maze, reading: Reading, text: str) -> Reading:
    """The reading of a text that has no paths in it, provided that it means to have none."""
    if reading.count == 1 and maze.start == maze.goal:
        return replace(reading, form="moves", answers=("",))
    if reading.count:
        raise InputError(f"The output has the count {reading.count:,} but no paths. Print the paths too.")
    if reading.ended or reading.count == 0 or prose.SAYS_NONE.search(text):
        return replace(reading, ended=True)
    if reading.crash or text.rstrip().endswith(":"):
        return reading
    raise InputError(
        f"No answer can be read in {quote(text.strip())}. Print paths such as DDRDRR, or -1 for none."
    )
