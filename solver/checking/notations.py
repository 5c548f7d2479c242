"""The three ways to write paths: as moves, as cells and as solution matrices."""

import re
from itertools import pairwise

from solver.checking.prose import is_move_order
from solver.errors import InputError, quote
from solver.maze import MOVES, Cell, Maze, Path

Cells = tuple[Cell, ...]

GAP = r"""[ ,'">→-]{1,6}"""  # between the moves of one path: "D -> R", "'D', 'R'"
NAME = "(?:down|left|right|up)"
NAMED_MOVES = re.compile(rf"\b{NAME}(?:(?:{GAP})?{NAME})+\b", re.I)
SPACED_MOVES = re.compile(rf"\b[DLRU](?:{GAP}[DLRU]\b)+", re.I)
PATH = re.compile(r"""(?<![\w'’]['’])\b(?:[DLRU]+|[dlru]+)\b|(?<!\w)(?:""|''|(?i:\(empty\)|empty path))""")
LONG_PATH = re.compile(r"\b(?:[DLRU]{2,}|[dlru]{2,})\b")
WORD = re.compile(r"\w{2,}")

NUMBER = re.compile(r"-?\d+")
CELL = re.compile(r"(?<![\w-])(-?\d{1,4}) ?, ?\n? ?(-?\d{1,4})(?!\w|, ?-?\d+ ?[,\])}])")
SPACED_CELL = re.compile(r"(?<![^\n(\[{]) ?(-?\d{1,4}) (-?\d{1,4}) ?(?![^\n)\]}])")
NEW_LIST = re.compile(r"[\])}]\s*[\])}]")


def read_moves(text: str) -> tuple[list[Path], str]:
    """The paths written as moves, and the rest of the text."""
    text = NAMED_MOVES.sub(lambda run: "".join(name[0] for name in re.findall(NAME, run[0].lower())), text)
    if not LONG_PATH.search(text):
        text = SPACED_MOVES.sub(lambda run: re.sub(GAP, "", run[0]), text)
    text = "\n".join(map(without_move_order, text.split("\n")))
    paths = [word.upper() if word.isalpha() else "" for word in PATH.findall(text)]
    rest = PATH.sub("\n", text)
    if mangled := next(filter(is_mangled, WORD.findall(rest)), None):
        raise InputError(
            f"{quote(mangled)} looks like a path, but a path has only the letters D, L, R and U."
        )
    return paths, rest


def without_move_order(line: str) -> str:
    """The line less the moves that a title such as "Paths in DLRU order" names."""
    if "order" not in line.lower():
        return line
    return WORD.sub(lambda word: "" if is_move_order(word[0]) else word[0], line)


def is_mangled(word: str) -> bool:
    """Whether a word that is not a path comes too close to one to be skipped, like DDXRR or nullDDR."""
    letters = word.upper() if word.islower() and len(word) > 4 else word
    moves = sum(letter in MOVES for letter in letters)
    return (
        moves * 4 >= len(word) * 3
        or re.search(r"[DLRU]{3}|[a-z][DLRU]{2}|[DLRU]{2}[a-z\d]", word) is not None
    )


def read_cells(maze: Maze, text: str) -> tuple[Cells, ...] | None:
    """The paths written as `row, column` pairs, from 0 or from 1; None if the numbers are not that."""
    pairs = list(CELL.finditer(text)) or list(SPACED_CELL.finditer(text))
    if not pairs or len(pairs) * 2 != len(NUMBER.findall(text)):
        return None
    cells = [(int(pair[1]), int(pair[2])) for pair in pairs]
    if [(row - 1, column - 1) for row, column in (cells[0], cells[-1])] == [maze.start, maze.goal]:
        cells = [(row - 1, column - 1) for row, column in cells]
    if "(" not in text and are_rows(maze, cells, read_matrices(maze, text)):
        return None
    return split_cells(maze, cells, [text[a.end() : b.start()] for a, b in pairwise(pairs)])


def are_rows(maze: Maze, cells: list[Cell], matrices: tuple[Cells, ...] | None) -> bool:
    """Whether pairs of numbers make more sense as the rows of matrices that are two cells wide."""
    if matrices is None:
        return False
    ends = [maze.start, maze.goal]
    return [cells[0], cells[-1]] != ends or all(end in matrix for matrix in matrices for end in ends)


def split_cells(maze: Maze, cells: list[Cell], gaps: list[str]) -> tuple[Cells, ...]:
    """The cells as paths. One ends at the goal, or where a new line or list goes back to the start."""
    by_line = not all("\n" in gap for gap in gaps)
    paths = [[cells[0]]]
    for cell, gap in zip(cells[1:], gaps, strict=True):
        is_break = (by_line and "\n" in gap) or NEW_LIST.search(gap)
        if (paths[-1][-1] == maze.goal and (is_break or cell == maze.start)) or (
            is_break and cell == maze.start
        ):
            paths.append([])
        paths[-1].append(cell)
    return tuple(map(tuple, paths))


def read_matrices(maze: Maze, text: str) -> tuple[Cells, ...] | None:
    """The cells that each matrix marks, but for a matrix of zeros; None if the numbers are not matrices."""
    rows = ["".join(NUMBER.findall(line)) for line in re.split(r"[\n\]}]", text)]
    digits, size = "".join(rows), maze.height * maze.width
    if (
        not digits
        or set(digits) - {"0", "1"}
        or len(digits) % size
        or any(len(row) % maze.width for row in rows)
    ):
        return None
    matrices = (digits[first : first + size] for first in range(0, len(digits), size))
    return tuple(
        tuple(divmod(place, maze.width) for place, digit in enumerate(matrix) if digit == "1")
        for matrix in matrices
        if "1" in matrix
    )
