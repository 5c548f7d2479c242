"""The bracketed groups of a text, in any language. Nothing is evaluated."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from solver.errors import InputError
from solver.limits import MAX_BRACKETS, MAX_NESTING

CLOSERS = {"[": "]", "{": "}", "(": ")"}
OPENER = re.compile(r"[\[{(]")
TOKEN = re.compile(
    r"""\s*+(?P<comma>,?)[\s,]*+(?:
        (?P<comment> //[^\n]* | /\*.*?(?:\*/|\Z) | \#(?![\#.]*+[ ]*+[,\]}])[^\n]* )
      | (?P<bracket> [\[\]{}()] )
      | (?P<atom> (?<!\w)(?:"[^"\n\[{]*"|'[^'\n\[{]*') | \w+::[\w:<>]+ | [;=:] | [^\s,;=:\[\]{}()/]+ | / )
    )""",
    re.VERBOSE | re.DOTALL,
)


@dataclass
class Group:
    """What stands between two brackets: words, numbers, strings with their quotes, and inner groups."""

    opener: str
    first: int
    last: int = 0
    closed: bool = False  # by the right bracket
    items: list[str | Group] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)  # of the items
    joined: set[int] = field(default_factory=set)  # the items that follow another with no comma between

    def add(self, item: str | Group, position: int, comma: str) -> None:
        if self.items and not comma:
            self.joined.add(len(self.items))
        self.items.append(item)
        self.positions.append(position)


def groups_in(text: str) -> Iterator[Group]:
    """Every group, each after those inside it."""
    if sum(map(text.count, CLOSERS)) > MAX_BRACKETS:
        raise InputError(f"The text has more than the limit of {MAX_BRACKETS:,} pairs of brackets.")
    position = 0
    while opener := OPENER.search(text, position):
        for group in groups_from(text, opener.start()):
            yield group
            position = group.last


def groups_from(text: str, position: int) -> Iterator[Group]:
    """The group that opens at this position, after those inside it."""
    stack: list[Group] = []
    while token := TOKEN.match(text, position):
        position, bracket = token.end(), token["bracket"]
        if atom := token["atom"]:
            stack[-1].add(atom, token.start("atom"), token["comma"])
        elif bracket in CLOSERS:
            enter(stack, Group(bracket, position - 1, len(text)), token["comma"])
        elif bracket:
            group = stack.pop()
            group.last, group.closed = position, bracket == CLOSERS[group.opener]
            yield group
            if not stack:
                return
    yield from reversed(stack)


def enter(stack: list[Group], group: Group, comma: str) -> None:
    if len(stack) == MAX_NESTING:
        raise InputError(f"Brackets are nested deeper than the limit of {MAX_NESTING}.")
    if stack:
        stack[-1].add(group, group.first, comma)
    stack.append(group)
