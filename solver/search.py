"""A way of searching, and which choices go together."""

from dataclasses import dataclass

from solver.errors import InputError, quote
from solver.maze import MOVES

ALL_MOVES = "DLRU"
FINDS = ("all", "first", "shortest")
FOLLOWERS = ("left-hand", "right-hand")
ALGOS = ("backtrack", "bfs", "astar", *FOLLOWERS)
BUGS = ("no-unmark", "no-mark", "start-unmarked", "goal-before-wall", "index-wraps")


def check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    """Refuse a value that is not one of the choices."""
    if value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {quote(value)}.")


def check_moves(moves: str) -> None:
    """Refuse anything but one to four different moves."""
    if not moves or len(set(moves) & MOVES.keys()) != len(moves):
        raise InputError(f"moves must be one to four of D, L, R and U, each once, not {quote(moves)}.")


@dataclass(frozen=True)
class Search:
    """The moves in the order tried, what to find, and how. Only backtracking heeds `find`."""

    moves: str = ALL_MOVES
    find: str = "all"
    algo: str = "backtrack"
    prune: bool = False
    bug: str | None = None

    def __post_init__(self) -> None:
        check_moves(self.moves)
        check_choice("find", self.find, FINDS)
        check_choice("algo", self.algo, ALGOS)
        if self.bug is not None:
            check_choice("bug", self.bug, BUGS)
        if self.algo != "backtrack" and (self.prune or self.bug):
            name = "prune" if self.prune else "bug"
            raise InputError(f"{name} goes only with algo=backtrack, not algo={self.algo}.")
        if self.bug and (self.prune or self.find == "shortest"):
            raise InputError("bug goes with neither prune nor find=shortest.")
        if self.algo in FOLLOWERS and len(self.moves) < len(MOVES):
            raise InputError(f"algo={self.algo} needs all four moves, not moves={self.moves}.")

    @property
    def is_textbook(self) -> bool:
        """Whether this is plain backtracking, whose steps can be counted without taking them."""
        return self.algo == "backtrack" and self.find != "shortest" and not self.prune and not self.bug
