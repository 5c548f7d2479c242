"""Taking the words from around an answer: a crash report, a count, titles and labels.

Every pattern is bounded or anchored, so that the time stays linear in the text.
"""

import re

# The kinds of crash, most telling first. A runaway was stopped from outside.
CRASHES = {
    "overflow": re.compile(r"RecursionError|Stack ?Overflow|Maximum call stack|stack level too deep", re.I),
    "index": re.compile(r"IndexError"),
    "runaway": re.compile(r"Segmentation fault|MemoryError|bad_alloc|(?:Time|Output) Limit Exceeded", re.I),
    "other": re.compile(
        r"^Traceback \(most|[a-z](?:Error|Exception)\b|Exception in thread|core dumped", re.M
    ),
}
COUNT = re.compile(
    r"(?<![\w.-])(\d{1,18}) (?:[a-z]{1,12} )?(?:paths?|solutions?|ways?|routes?)\b"
    r"|\b(?:no\. of paths|paths|solutions|ways|routes|count|total)(?: found| count)?\"?(?: is| are)? ?[:=]? ?"
    r"(\d{1,18})(?=\.? ?$|, ?\"|\})",
    re.I | re.M,
)
LABEL = re.compile(
    r"^ ?(?:[A-Za-z][^\n:=\[{]{0,80}[:=]|#?\d{1,9}(?:[.)](?!\d)|:))"  # "Output:", "Path 2 =", "3."
    r"|\b(?:path|solution|matrix|route|case|test) ?#?\d{1,9}\b(?![,\d]| \d)"
    r"|\b\d{1,3} ?[x×] ?\d{1,3}\b"
    r"|\b(?:length|cost|steps|moves) ?[:=]? ?\d{1,9}\b|\b\d{1,9} (?:moves|steps|cells)\b",
    re.I | re.M,
)
MOVES_WORD = re.compile(r"\b[DLRU]+\b")
SAYS_NONE = re.compile(
    r"\b(?:no|not|none|null|nil|false|impossible|unreachable|cannot)\b|n['’]t\b|\[ ?\]|\{ ?\}", re.I
)


def crash_in(text: str) -> str | None:
    """The kind of crash that the text reports, if it reports one."""
    return next((kind for kind, pattern in CRASHES.items() if pattern.search(text)), None)


def without_crash(text: str) -> str:
    """The text less each line that reports a crash, and the indented lines under it."""
    kept, in_report = [], False
    for line in text.splitlines():
        in_report = (in_report and line[:1].isspace()) or crash_in(line) is not None
        if not in_report:
            kept.append(line)
    return "\n".join(kept)


def take_counts(text: str) -> tuple[str, list[int]]:
    """The text less phrases such as "2 paths" and "Total: 2", and their numbers."""
    return COUNT.sub(" ", text), [int(before or after) for before, after in COUNT.findall(text)]


def take_labels(text: str) -> tuple[str, list[str]]:
    """The text less its labels, and those labels. One that holds a path is left where it is."""
    labels = []

    def take(label: re.Match[str]) -> str:
        words = [label[0].strip(" :=").upper(), *MOVES_WORD.findall(label[0])]
        if any(MOVES_WORD.fullmatch(word) and not is_move_order(word) for word in words):
            return label[0]
        labels.append(label[0].strip())
        return " "

    return LABEL.sub(take, text), labels


def is_move_order(word: str) -> bool:
    """Whether the word is the four moves once each, which would be a loop and not a path."""
    return sorted(word) == list("DLRU")
