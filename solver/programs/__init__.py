"""Programs: each search written out as a real program that a learner can read, download and run."""

from solver.programs.languages import LANGUAGES, Language, languages_for
from solver.programs.render import Line, Program, program

__all__ = ["LANGUAGES", "Language", "Line", "Program", "languages_for", "program"]
