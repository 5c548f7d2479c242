"""`ratrace generate`: a new maze."""

import random
import re
from typing import Any

import click

from solver import generate as generators
from solver.errors import InputError, quote
from solver.numbers import parse_number
from webapp.cli.convert import FORM, base_url_option, print_maze

SIZE = re.compile(r"([0-9]{1,9})(?:[xX×,]([0-9]{1,9}))?")
SEEDS = 1_000_000  # one that we pick is short enough to write down
KIND_OF = {"density": "scatter", "solvable": "scatter", "loops": "loops", "paths": "paths"}
USUAL_LOOPS = 3


@click.command()
@click.option("--kind", type=click.Choice(generators.KINDS), help="By default as the options below imply.")
@click.option("--size", metavar="SIZE", default="8", help="Rows and columns, such as 5x12; by default 8.")
@click.option("--seed", metavar="S", help="A whole number. One seed always gives one maze.")
@click.option("--density", type=float, help="For scatter: the share of walls; by default 0.3.")
@click.option("--solvable/--any", default=None, help="For scatter: --any allows a maze with no path.")
@click.option("--loops", type=int, metavar="K", help="For loops: how many; by default 3.")
@click.option("--paths", type=int, metavar="K", help="For paths: exactly how many; by default 3.")
@click.option("--to", "form", type=FORM, default="rows", help="The form to write; by default rows.")
@base_url_option
def generate(kind: str | None, size: str, seed: str | None, form: str, base_url: str, **options: Any) -> None:
    """Print a new maze: scattered walls, corridors, corridors with loops, or one with exactly K paths.

    \b
    Examples:
      ratrace generate --size 10 --density 0.25
      ratrace generate --kind corridors --size 11x31 --to picture
      ratrace generate --paths 4 --size 5 --seed 1 --to link
    """
    given = {name: value for name, value in options.items() if value is not None}
    number = random.randrange(SEEDS) if seed is None else parse_number("--seed", seed)
    settings: dict[str, Any] = {"loops": USUAL_LOOPS} | given
    print_maze(
        generators.generate(kind_for(kind, given), *parse_size(size), number, **settings), form, base_url
    )
    if seed is None:
        click.echo(f"Make this maze again with --seed {number}.", err=True)


def kind_for(kind: str | None, given: dict[str, Any]) -> str:
    """The kind that was named, or that the options imply. An option of another kind is refused."""
    kind = kind or next((KIND_OF[name] for name in given), "scatter")
    for name in given:
        if KIND_OF[name] != kind:
            raise InputError(f"--{name} goes only with --kind {KIND_OF[name]}, not {kind}.")
    return kind


def parse_size(text: str) -> tuple[int, int]:
    """The rows and columns of "8" or "5x12"."""
    if not (match := SIZE.fullmatch(text)):
        raise InputError(f"--size must be a number or rows x columns, such as 8 or 5x12, not {quote(text)}.")
    return int(match[1]), int(match[2] or match[1])
