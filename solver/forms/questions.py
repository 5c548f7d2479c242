"""What the reader asks when a text can be read in more than one way."""

from typing import Literal

from solver.errors import InputError
from solver.forms.symbols import Roles
from solver.maze import Cell

About = Literal["open", "symbols", "index", "leftover"]


class AmbiguousError(InputError):
    """A question, answered by calling `read_maze` again with more arguments.

    about      answered by                      with the help of
    "open"     open_symbols or wall_symbols     symbols: each symbol with its likeliest role
    "symbols"  open_symbols or wall_symbols     symbols, likewise
    "index"    index                            count: how many mazes there are
    "leftover" start and goal                   ends: the two if the doubtful text is ignored

    The message names no option; `hint` says how to answer on the command line.
    """

    def __init__(self, about: About, message: str, hint: str) -> None:
        super().__init__(about, message, hint)
        self.about, self.message, self.hint = about, message, hint
        self.symbols: Roles = {}
        self.count = 1
        self.ends: tuple[Cell, Cell] | None = None

    def __str__(self) -> str:
        return self.message
