"""Clearing away what surrounds a maze. Every line keeps its number, so that messages can name it."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from solver.errors import InputError
from solver.forms.symbols import plain
from solver.limits import MAX_LINES

CUT = "\0"  # stands where text was taken out; the reader refuses a text that has one of its own

# A fence has a line to itself; other quotes may share a line with the first or last row.
FENCE = re.compile(
    r"^[ \t]*+(?:```+[\w+#-]*|~~~[a-z]+|\"\"\"|\'\'\')[ \t]*+$|^[^=\n]*= ?r?(?:\"\"\"|\'\'\'|`)\\?$", re.M
)
CODE_QUOTES = re.compile(r"^[^=\n]*= ?r?(?:\"\"\"|\'\'\')|\"\"\"|\'\'\'|`|</?(?:pre|code)>", re.M)
PROMPT = re.compile(r"^[ \t]*(?:>>> |In \[\d+\]:|Out\[\d+\]:|\.\.\.:|\.\.\.(?= +[\[\](){}\"']))", re.M)
# A "#" may be a wall, so it is a margin only before a number, a bracket or a word.
MARGIN = re.compile(r"^[ \t]*(?://+ ?|> |>$|[#*](?= +[\d\[{]| +[a-z]{3,}| *$) ?)", re.M)
NUMPY_SCALAR = re.compile(r"\bnp\.(?:[a-z]+\d+\(([-\d.]+)\)|(True|False)_)")
ANSWER = re.compile(
    r"\b(?:output|explanation)[ #\d*]{0,6}:|^[ \t#*]*(?:\w+ )?(?:output|explanation)[ #\d*]*$", re.I | re.M
)
NEXT_EXAMPLE = re.compile(
    r"\binput\b|^\W{0,8}(?:example|test|case|(?:maze|grid|mat|board)\w*[ \d\[\]]*(?:[=:]|$))", re.I | re.M
)
VALUE = re.compile(r"[(\[][^()\[\]=\n]{1,30}[)\]]|-?\d{1,9}\b")
PARALLEL = re.compile(
    rf"\b((?:[A-Za-z_]\w{{0,20}}, ?){{1,3}}[A-Za-z_]\w{{0,20}}) ?= ?"
    rf"((?:(?:{VALUE.pattern}), ?){{1,3}}(?:{VALUE.pattern}))"
)


class LineNumbers:
    """The line of any position in a text."""

    def __init__(self, text: str) -> None:
        self.starts = [0, *(match.end() for match in re.finditer("\n", text))]

    def __call__(self, position: int) -> int:
        return bisect_right(self.starts, position)


def one_at_a_time(text: str) -> str:
    """The text with each `a, b = 1, 2` spelled `a = 1; b = 2`, so that a name stands beside its own value."""

    def spelled_out(match: re.Match[str]) -> str:
        names, values = re.split(", ?", match[1]), VALUE.findall(match[2])
        return "; ".join(map("{} = {}".format, names, values)) if len(names) == len(values) else match[0]

    return PARALLEL.sub(spelled_out, text) if "=" in text else text


def tidy(text: str) -> str:
    """The text in plain characters, without fences, prompts, or a margin of comment signs."""
    lines = plain(text).splitlines()
    if len(lines) > MAX_LINES:
        raise InputError(f"The text has {len(lines):,} lines; the limit is {MAX_LINES:,}.")
    text = "\n".join(lines)
    if re.search(r"[\d\[{]|//|>", text) and all(MARGIN.match(line) for line in lines if line.strip()):
        text = MARGIN.sub("", text)
    return NUMPY_SCALAR.sub(r"\1\2", PROMPT.sub("", CODE_QUOTES.sub("", FENCE.sub(CUT, text))))


def cut_out(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with a `CUT` for each line of each span."""
    kept, done = [], 0
    for first, last in sorted(spans):
        first = max(first, done)
        kept += [text[done:first], CUT + ("\n" + CUT) * text.count("\n", first, last)]
        done = max(done, last)
    return "".join(kept) + text[done:]


def without_answers(text: str) -> str:
    """The text without the output and explanation of each example, which often look like mazes."""
    spans, done = [], 0
    while answer := ANSWER.search(text, done):
        following = NEXT_EXAMPLE.search(text, answer.end())
        done = following.start() if following else len(text)
        spans.append((answer.start(), done))
    return cut_out(text, spans)
