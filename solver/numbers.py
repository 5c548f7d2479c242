"""Whole numbers of any size, to and from text. `int` and `str` alone stop at 4,300 digits."""

from decimal import Decimal

from solver.errors import InputError, quote
from solver.limits import MAX_DIGITS


def digits(number: int) -> str:
    """The number in decimal."""
    return str(Decimal(number))


def parse_number(name: str, text: str, least: int = 0, most: int | None = None) -> int:
    """The whole number that `text` spells, or an error that names it as `name`."""
    if len(text) > MAX_DIGITS:
        raise InputError(f"{name} is longer than the limit of {MAX_DIGITS:,} digits.")
    if text.isascii() and text.isdigit():
        number = int(Decimal(text))
        if number >= least and (most is None or number <= most):
            return number
    span = f"from {least} up" if most is None else f"from {least} to {most:,}"
    raise InputError(f"{name} must be a whole number {span}, not {quote(text)}.")
