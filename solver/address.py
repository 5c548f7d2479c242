"""The address: a maze, a search and a moment of it, to and from a link's query."""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from solver.errors import InputError, quote
from solver.limits import PLAIN_LINK_CHARS
from solver.maze import CLASSIC, Cell, Maze, check_size
from solver.numbers import digits, parse_number
from solver.search import Search, check_choice

# The size comes last, so that a link never ends in a character that chat programs trim.
PACKED = re.compile(r"v1\.([\w-]*)\.(\d{1,9})x(\d{1,9})", re.ASCII)
CELL = re.compile(r"\s*\(?\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\)?\s*", re.ASCII)


@dataclass(frozen=True)
class Address:
    """Everything a link holds. No `step` means the solved view."""

    maze: Maze = CLASSIC
    search: Search = field(default_factory=Search)
    step: int | None = None
    path: int | None = None

    def query(self) -> str:
        """The query of this address's link, with the defaults left out."""
        maze, search, usual = self.maze, self.search, Search()
        plain = str(maze)
        values = {
            "maze": maze.rows != CLASSIC.rows and (plain if len(plain) <= PLAIN_LINK_CHARS else pack(maze)),
            "start": maze.start != (0, 0) and "{},{}".format(*maze.start),
            "goal": maze.goal != (maze.height - 1, maze.width - 1) and "{},{}".format(*maze.goal),
            "moves": search.moves != usual.moves and search.moves,
            "find": search.find != usual.find and search.find,
            "algo": search.algo != usual.algo and search.algo,
            "prune": search.prune and "1",
            "bug": search.bug,
            "step": self.step is not None and digits(self.step),
            "path": self.path is not None and digits(self.path),
        }
        return urlencode({name: value for name, value in values.items() if value}, safe=",")


def parse_address(values: Mapping[str, str]) -> Address:
    """The address that a query's names and values spell. Unknown names are ignored."""
    rows = values.get("maze", str(CLASSIC))
    start, goal = (parse_cell(name, values[name]) if name in values else None for name in ("start", "goal"))
    return Address(
        Maze.of(unpack(rows) if rows.startswith("v") else rows, start, goal),
        parse_search(values),
        parse_number("step", values["step"]) if "step" in values else None,
        parse_number("path", values["path"], least=1) if "path" in values else None,
    )


def parse_link(link: str) -> Address:
    """The address in a whole link, or in its query alone. Nothing is fetched."""
    query = link.strip().partition("#")[0].split("?", 1)[-1]
    return parse_address(dict(reversed(parse_qsl(query, keep_blank_values=True))))


def parse_search(values: Mapping[str, str]) -> Search:
    """The search that `moves`, `find`, `algo`, `prune` and `bug` choose."""
    usual = Search()
    prune = values.get("prune", "0")
    check_choice("prune", prune, ("0", "1"))
    return Search(
        values.get("moves", usual.moves).upper(),
        values.get("find", usual.find),
        values.get("algo", usual.algo),
        prune == "1",
        values.get("bug") or None,
    )


def parse_cell(name: str, text: str) -> Cell:
    """The cell that "row,column" names."""
    if not (match := CELL.fullmatch(text)):
        raise InputError(f"{name} must be row,column counted from 0, such as 2,3, not {quote(text)}.")
    return int(match[1]), int(match[2])


def pack(maze: Maze) -> str:
    """Version 1 of the packed form: the cells as bits, row by row, in URL-safe base 64."""
    bits = "".join(maze.rows)
    size = -(-len(bits) // 8)
    data = int(bits.ljust(size * 8, "0"), 2).to_bytes(size)
    return f"v1.{base64.urlsafe_b64encode(data).decode().rstrip('=')}.{maze.height}x{maze.width}"


def unpack(text: str) -> list[str]:
    """The rows of a packed maze."""
    if not text.startswith("v1."):
        raise InputError(f"maze is packed as {quote(text.partition('.')[0])}, but only v1 is known here.")
    if not (match := PACKED.fullmatch(text)):
        raise InputError(
            "The packed maze is cut short or damaged: it should end in its size, such as .20x20."
        )
    data, height, width = match[1], int(match[2]), int(match[3])
    check_size(height, width)
    size = -(-height * width // 8)
    if len(data) != -(-size * 8 // 6):
        raise InputError(f"The packed maze is cut short or damaged: it does not hold {height}×{width} cells.")
    bits = f"{int.from_bytes(base64.urlsafe_b64decode(data + '==')):0{size * 8}b}"
    return [bits[first : first + width] for first in range(0, height * width, width)]
