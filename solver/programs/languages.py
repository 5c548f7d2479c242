"""The languages that listings come in, and which template writes which search."""

from typing import NamedTuple

from solver.errors import InputError
from solver.search import FOLLOWERS, Search, check_choice


class Language(NamedTuple):
    label: str
    lexer: str  # its name in Pygments
    filename: str


LANGUAGES = {
    "python": Language("Python", "python", "rat.py"),
    "python-stack": Language("Python, explicit stack", "python", "rat_stack.py"),
    "cpp": Language("C++", "cpp", "rat.cpp"),
    "java": Language("Java", "java", "Rat.java"),
}
TEST_ON_ENTRY = "python-entry"  # the second textbook program, which prints a solution matrix

BACKTRACKING = {
    "python": "backtrack.py.jinja",
    "python-stack": "stack.py.jinja",
    "cpp": "backtrack.cpp.jinja",
    "java": "backtrack.java.jinja",
}


def languages_for(search: Search) -> list[str]:
    """The names of the languages that this search is written in."""
    return list(LANGUAGES) if search.algo == "backtrack" and not search.bug else ["python"]


def template_for(search: Search, language: str) -> str:
    """The name of the template that writes this search in this language."""
    if language == TEST_ON_ENTRY:
        if search != Search(search.moves, "first"):
            raise InputError(f"{TEST_ON_ENTRY} goes only with plain backtracking and find=first.")
        return "entry.py.jinja"
    check_choice("language", language, tuple(languages_for(search)))
    if search.algo == "backtrack":
        return BACKTRACKING[language]
    return "follower.py.jinja" if search.algo in FOLLOWERS else "queue.py.jinja"
