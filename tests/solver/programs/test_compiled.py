"""The C++ and Java listings print what the tracer finds, and run their tagged lines in step with it."""

import re

import pytest

from solver.maze import Maze
from solver.programs import program
from tests.solver.programs.harness import (
    BACKTRACKING,
    backtracking_cases,
    lines_to_light,
    run_cpp,
    run_java,
    tagged_lines,
    traced_paths,
)
from tests.support import random_cases

EVERY_STEP = Maze.of("1111-1011-1110-1011")
CASES = backtracking_cases([(EVERY_STEP, "DLRU")] * len(BACKTRACKING) + list(random_cases(36, seed=7)))


def reporting(listing, report):
    """The source, with each tagged line printing its index among the shown lines as it runs."""
    lines = listing.source.splitlines()
    for number, index in tagged_lines(listing).items():
        code, say = lines[number - 1].partition("//")[0].strip(), report.format(index)
        if code == "}":
            code = f"{say} }}"
        elif code.startswith("if (solve"):
            code = f"{{ {say} {code}"
            lines[number] += " }"
        else:
            code = re.sub(r"^(if \(.*\) )?(.*)", rf"\1{{ {say} \2 }}", code)
        lines[number - 1] = code
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    ("language", "run_all", "report"),
    [("cpp", run_cpp, "cout << {} << endl;"), ("java", run_java, "System.out.println({});")],
)
def test_output_and_lit_lines(language, run_all, report, tmp_path):
    listings = [program(maze, search, language) for maze, search in CASES]
    outputs = run_all([reporting(listing, report) for listing in listings], tmp_path)
    tags = set()
    for (maze, search), listing, output in zip(CASES, listings, outputs, strict=True):
        ran = [int(line) for line in output if line.isdigit()]
        assert [line for line in output if not line.isdigit()] == traced_paths(maze, search)
        assert ran == lines_to_light(maze, search, listing.shown)
        tags.update(tag for index in ran for tag in listing.shown[index].tags)
    assert tags == {tag for listing in listings for line in listing.shown for tag in line.tags}
