"""Dividing rows into mazes and the lines of numbers round them, as judges write their input."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from solver.forms.finding.cells import Line, grid_of
from solver.forms.finding.pictures import is_picture
from solver.forms.finding.remarks import Remark
from solver.forms.finding.tables import counts_up
from solver.forms.grid import Grid, Row, fold
from solver.forms.symbols import BITS, BLANK, MARKER_PAIRS

NUMBERS = re.compile(r"[\s,;]*+(?:(?:0|[1-9][0-9]{0,8})(?:[\s,;]++|$))++")
SIZE_THEN_CELLS = re.compile(r"\s*+([1-9][0-9]{0,2})(?:\s++([2-9]|[1-9][0-9]{1,2}))?\s++(\S.*)")

Part = Grid | Remark  # a maze, or a line of numbers


def numbers_in(line: Line) -> tuple[int, ...]:
    """The line's numbers, if it has nothing else."""
    return tuple(map(int, re.findall("[0-9]+", line.text))) if NUMBERS.fullmatch(line.text) else ()


def is_big(line: Line) -> bool:
    """Whether the line has only numbers, and among them one that is no cell and no packed row."""
    words = line.text.replace(",", " ").split()
    packed = len(words) != 2 and all(len(word) > 2 and BITS.issuperset(word) for word in words)
    return not packed and max(numbers_in(line), default=0) > 1 and not (line.width > 2 and counts_up(words))


def remark(line: Line) -> Remark:
    return Remark(line.number, line.text, numbers_in(line))


def parts_of(section: list[Line]) -> list[Part]:
    """The mazes and the lines of numbers in a section, in order."""
    filled = [line for line in section if line.width]
    if len(filled) == 1 and (both := size_then_cells(filled[0])):
        return both
    if len({line.width for line in filled}) == 1 and all(BITS.issuperset(line.cells) for line in filled):
        return list(grids_in(section))  # so "1 1" above "1 0" is a row, and no size
    sized = {size.number: (rows, grid) for size, rows, grid in sized_grids(filled)}
    taken = {row.number for rows, _ in sized.values() for row in rows}
    loose = [line for line in filled if line.number not in taken]
    notes = {line.number for line in loose if numbers_in(line)} if sized else number_lines(loose)
    parts: list[Part] = []
    for is_note, lines in groupby(section, lambda line: line.number in notes or line.number in taken):
        if not is_note:
            parts += grids_in(list(lines))
        for line in (line for line in lines if line.number in notes):
            parts += [remark(line), sized[line.number][1]] if line.number in sized else [remark(line)]
    return parts


def size_then_cells(line: Line) -> list[Part]:
    """The size and the maze of a line that has both."""
    if match := SIZE_THEN_CELLS.fullmatch(line.text):
        size = tuple(int(side) for side in (match[1], match[2]) if side)
        cells = list("".join(match[3].split()))
        if size[-1] > 1 and len(cells) == size[0] * size[-1]:
            return [Remark(line.number, line.text, size), fold(Row(line.number, cells), size[-1])]
    return []


def sized_grids(lines: list[Line]) -> Iterator[tuple[Line, list[Line], Grid]]:
    """Each size line that the lines after it bear out, with those lines and their grid."""
    alike = [1] * len(lines)  # how many lines from here on are equally wide
    for index in reversed(range(len(lines) - 1)):
        if lines[index].width == lines[index + 1].width:
            alike[index] += alike[index + 1]

    def rows_after(index: int) -> int:
        needed = lines_needed(numbers_in(lines[index]), lines[index + 1]) if index + 1 < len(lines) else 0
        return needed if needed and needed <= alike[index + 1] else 0

    index = 0
    while index < len(lines):
        needed = rows_after(index)
        if needed and not (is_big(lines[index + 1]) and rows_after(index + 1)):  # else it counts the tests
            rows = lines[index + 1 : index + 1 + needed]
            yield lines[index], rows, sized_grid(numbers_in(lines[index]), rows)
            index += needed
        index += 1


def lines_needed(size: tuple[int, ...], first: Line) -> int:
    """How many lines like `first` make a maze of this size: its rows, one flat line, or a line a cell."""
    if not 1 <= len(size) <= 2 or 0 in size:
        return 0
    height, width = size[0], size[-1]
    if first.width == 1 and is_big(first):
        return 0
    return height * width // first.width if first.width in (width, height, height * width, 1) else 0


def sized_grid(size: tuple[int, ...], lines: list[Line]) -> Grid:
    if lines[0].width in size:
        return grid_of(lines) if len(lines) > 1 else Grid([Row(lines[0].number, filled_cells(lines))])
    return fold(Row(lines[0].number, filled_cells(lines)), size[-1])


def filled_cells(lines: list[Line]) -> list[str]:
    return [cell for line in lines for cell in line.cells if cell != BLANK]


def number_lines(lines: list[Line]) -> set[int]:
    """The lines of numbers that are no rows: short or lone ones with a big number, and a count above them."""
    notes = set()
    for _, group in groupby(lines, lambda line: line.width):
        run = list(group)
        short = len(run) <= 2 and all(1 <= len(numbers_in(line)) <= 2 for line in run)
        if (short or len(run) == 1) and any(map(is_big, run)) and (len(run) < len(lines) or len(run) == 1):
            notes |= {line.number for line in run}
    if len(lines) > 1 and numbers_in(lines[0]):
        is_one_test = numbers_in(lines[0]) == (1,) and lines[1].width > 1
        if is_one_test or (
            len(numbers_in(lines[0])) < 3 and all(is_picture([line.text]) for line in lines[1:])
        ):
            notes.add(lines[0].number)
    return notes


def grids_in(lines: list[Line]) -> Iterator[Part]:
    """One grid, or several if blank lines divide the rows into what can each be a maze."""
    pieces = pieces_of(lines)
    if (
        sum(len(piece) > 1 for piece in pieces) > 1
        and not ends_lie_apart(pieces)
        and not share_headings(pieces)
    ):
        yield from (grid_of(piece) for piece in pieces)
    elif len(pieces) > 1 and is_afterword(pieces[-1], pieces[0]):
        yield grid_of([line for line in lines if line.number < pieces[-1][0].number])
        yield remark(pieces[-1][0])
    elif pieces:
        yield grid_of(lines)


def pieces_of(lines: list[Line]) -> list[list[Line]]:
    """The rows, divided wherever more blank lines than usual come between two."""
    widest = max(len(line.text.rstrip()) for line in lines)
    rows = [line for line in lines if line.width or (widest and line.text == BLANK * widest)]
    if not any(line.width for line in rows):
        return []
    gaps = [after.number - before.number for before, after in pairwise(rows)]
    usual, pieces = min(gaps, default=1), [[rows[0]]]
    for gap, row in zip(gaps, rows[1:], strict=True):
        if gap > usual:
            pieces.append([])
        pieces[-1].append(row)
    return [piece for piece in pieces if any(line.width for line in piece)]


def ends_lie_apart(pieces: list[list[Line]]) -> bool:
    """Whether one piece has the only start and another the only goal, so that they are one maze."""
    texts = ["".join(line.text for line in piece) for piece in pieces]
    whole = "".join(texts)
    return any(
        whole.count(start) == whole.count(goal) == 1
        and not any(start in text and goal in text for text in texts)
        for start, goal in MARKER_PAIRS
    )


def share_headings(pieces: list[list[Line]]) -> bool:
    """Whether the pieces make a square under the one row of headings that the first begins with."""
    rows = sum(map(len, pieces)) - 1
    if pieces[0][0].width not in (rows, rows + 1):
        return False
    whole = grid_of([line for piece in pieces for line in piece])
    return whole.height == whole.width == rows and whole.is_familiar and whole.line > pieces[0][0].number


def is_afterword(piece: list[Line], rows: list[Line]) -> bool:
    """Whether a piece is one line of numbers, set apart from the rows and unlike them."""
    line = piece[0]
    return len(piece) == 1 and bool(numbers_in(line)) and (is_big(line) or line.width != rows[0].width)
