"""The examples in the pages on the formats and the command line are true."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from solver.forms import ANSWER_FORMS, FORMS, AmbiguousError, read_maze
from solver.maze import Maze
from webapp.cli import COMMANDS, main

DOCS = Path(__file__).parents[2] / "docs"
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")
COMMAND_LINE = (DOCS / "command-line.md").read_text(encoding="utf-8")
README = (DOCS.parent / "README.md").read_text(encoding="utf-8")


def table(heading):
    """The rows of the table whose first heading is this, each a list of cells."""
    lines = FORMATS.partition(f"\n| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert lines
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def examples(cell):
    return [example.replace("⏎", "\n") for example in re.findall("`([^`]+)`", cell)]


def run(*words, text=None):
    return CliRunner().invoke(main, words, input=text, catch_exceptions=False)


@pytest.mark.parametrize("text", [text for _, cell, _ in table("Form") for text in examples(cell)])
def test_what_is_read(text):
    assert read_maze(text).maze == Maze.of("110-011")


@pytest.mark.parametrize("row", table("About"), ids=lambda row: row[0])
def test_questions_and_their_answers(row):
    about, _, text, answer = row
    with pytest.raises(AmbiguousError) as caught:
        read_maze(*examples(text))
    assert caught.value.about == about
    assert run("count", "-", *examples(answer)[0].split(), text=examples(text)[0]).exit_code == 0


@pytest.mark.parametrize(
    ("command", "option", "forms"),
    [("convert 10-11", "--to", FORMS), ("solve 11-11", "--format", ANSWER_FORMS)],
)
def test_what_is_written(command, option, forms):
    shown = {examples(row[0])[0]: examples(row[1])[0] for row in table(f"`{option}`")}
    assert list(shown) == list(forms)
    for form, text in shown.items():
        printed = run(*command.split(), option, form).stdout
        assert printed.startswith(text[:-1]) if text.endswith("…") else printed == text + "\n"


@pytest.mark.parametrize("page", [COMMAND_LINE, README], ids=["command line", "readme"])
def test_the_examples_at_the_prompt(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runs = re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", page, re.MULTILINE)
    assert len(runs) == page.count("\n$ ") > 0
    for line, shown in runs:
        if line.startswith("cat "):
            Path(line.split()[1]).write_text(shown)
            continue
        piped = None
        for command in line.split(" | "):
            piped = run(*shlex.split(command)[1:], text=piped).output
        assert piped == shown, line


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_documented(command):
    options = set(re.findall(r"--[a-z-]+", run(command, "--help").stdout.partition("Options:")[2]))
    assert options and options <= set(re.findall(r"--[a-z-]+", COMMAND_LINE))
