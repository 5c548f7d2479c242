"""`ratrace generate`: a new maze."""

import random
import re

import click

from solver import generate as generators
from solver.errors import InputError, quote
from solver.numbers import parse_number
from webapp.cli.convert import FORM, base_url_option, print_maze

SIZE = re.compile(r"([0-9]{1,9})(?:[xX×,]([0-9]{1,9}))?")
SEEDS = 1_000_000  # one that we pick is short enough to write down


@click.command(context_settings={"show_default": True})
@click.option("--kind", type=click.Choice(list(generators.KINDS)), help="The kind of maze.")
@click.option("--size", metavar="N|ROWSxCOLUMNS", default="8", help="Such as 8 or 5x12.")
@click.option("--seed", metavar="S", help="One seed always gives one maze.")
@click.option("--density", type=float, default=0.3, help="The share of cells that are walls.")
@click.option("--solvable/--any", default=True, help="Whether there must be a path.")
@click.option("--loops", type=int, default=0, help="How many loops.")
@click.option("--paths", type=int, default=3, help="How many paths.")
@click.option("--to", "form", type=FORM, default="rows", help="The form to write.")
@base_url_option
def generate(
    kind: str,
    size: str,
    seed: str | None,
    density: float,
    solvable: bool,
    loops: int,
    paths: int,
    form: str,
    base_url: str,
) -> None:
    """Print a new maze."""
    number = random.randrange(SEEDS) if seed is None else parse_number("--seed", seed)
    maze = generators.generate(kind, *parse_size(size), number, density, solvable, loops, paths)
    print_maze(maze, form, base_url)
    if seed is None:
        click.echo(f"Make this maze again with --seed {number}.", err=True)


def parse_size(text: str) -> tuple[int, int]:
    """The rows and columns of "8" or "5x12"."""
    if not (match := SIZE.fullmatch(text)):
        raise InputError(f"--size must be a number or rows x columns, such as 8 or 5x12, not {quote(text)}.")
    return int(match[1]), int(match[2] or match[1])
