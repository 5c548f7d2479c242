"""Symbols, which are what a text has in its cells, and the SYMBOLS strings that name them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import Literal

Role = Literal["open", "wall", "start", "goal"]
Roles = dict[str, Role]

BLANK = " "  # an empty cell, in a picture or in a spreadsheet
BITS = frozenset("01")
DRAWN_WALLS = frozenset("#%█▓■⬛")
DRAWN_OPEN = frozenset(". ·□⬜")
END_LETTERS = frozenset("SEGAB")
FAMILIAR = BITS | DRAWN_WALLS | DRAWN_OPEN | END_LETTERS | {"-1"}
MARKER_PAIRS = [*zip("SSASSSssa", "EGBFTDegb", strict=True), ("start", "goal"), ("start", "end")]

TRUTHS = {"true": "1", "false": "0"}
WHOLE_NUMBER = re.compile(r"\+?(-?[0-9])(?:[.,]0*)?(?:e\+0+)?[ulf]?")
NAMES = {"space": BLANK, "comma": ","}
ONE_SYMBOL = re.compile(r"-\d+|\d\.\d+|(?i:true|false)|space|comma|.", re.DOTALL)

# What word processors and web pages put in place of plain characters, or between them.
PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2212\u2013", "''\"\"--", "\ufeff\u200b\u2060\ufe0e\ufe0f")


def plain(text: str) -> str:
    """The text without curly quotes, wide digits, hard spaces and invisible marks."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(PLAIN)


def meaning(symbol: str) -> str:
    """One spelling for all of 1, 1.0 and True, and so on. Only in a single letter does case matter."""
    if len(symbol) == 1:
        return symbol
    number = WHOLE_NUMBER.fullmatch(symbol.lower())
    return number[1] if number else TRUTHS.get(symbol.lower(), symbol.lower())


def is_familiar(symbol: str) -> bool:
    """Whether mazes are commonly written with this symbol."""
    return meaning(symbol) in FAMILIAR


def spell_symbols(symbols: Iterable[str]) -> str:
    """The SYMBOLS string that names just these symbols, such as "-1,space"."""
    return ",".join("space" if symbol == BLANK else symbol.replace(",", "comma") for symbol in symbols)


def named_symbols(spelling: str, seen: Collection[str]) -> set[str]:
    """Those of the symbols seen that a SYMBOLS string names."""
    whole = {spell_symbols([symbol]): symbol for symbol in seen}
    names: set[str] = set()
    for piece in [","] if spelling == "," else plain(spelling).split(","):
        if piece.strip() in whole and "," in spelling:
            piece = piece.strip()
        names.update([whole[piece]] if piece in whole else ONE_SYMBOL.findall(piece))
    meanings = {meaning(name if name in seen else NAMES.get(name, name)) for name in names}
    other_case = {name.swapcase() for name in names if name not in seen}
    return {symbol for symbol in seen if meaning(symbol) in meanings or symbol in other_case}
