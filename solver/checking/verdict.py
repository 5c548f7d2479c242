"""Judging an output: what is wrong with it, and which known bugs would print just that."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any

from solver import answers
from solver.checking.capped import Capped
from solver.checking.faults import Illegal, Misplaced, absent, misplaced
from solver.checking.reading import Reading, read_output
from solver.checking.suspects import Diagnosis, fits, suspects
from solver.checking.walks import walks
from solver.errors import quote
from solver.maze import Maze, Path
from solver.search import Search

NOTHING: Capped[Any] = Capped()


@dataclass(frozen=True)
class Verdict:
    """What is wrong with an output, if anything."""

    reading: Reading
    illegal: Capped[Illegal]
    repeated: Capped[Path]
    missing: Capped[Path] = NOTHING
    out_of_order: Capped[Misplaced] = NOTHING
    unwanted: Capped[Path] = NOTHING  # legal, but not the shortest, or more than the one asked for
    remark: str = ""  # what can be said in the output's favour
    diagnoses: tuple[Diagnosis, ...] = ()
    undecided: tuple[str, ...] = ()  # bugs that agree with it as far as they could be run

    @property
    def problems(self) -> list[str]:
        """Each kind of thing that is wrong, as a phrase."""
        lists: dict[str, Capped[Any]] = {
            "missing": self.missing,
            "illegal": self.illegal,
            "repeated": self.repeated,
            "out of order": self.out_of_order,
            "not asked for": self.unwanted,
        }
        found = [
            f"{paths} path{'' if paths.total == 1 else 's'} {name}" for name, paths in lists.items() if paths
        ]
        count, printed = self.reading.count, len(self.reading.answers)
        miscount = [f"a count of {count:,} for {printed:,} printed"] if self.reading.miscounts else []
        return [*(["a crash"] if self.reading.crash else []), *found, *miscount]

    @property
    def right(self) -> bool:
        return not self.problems

    @property
    def sentence(self) -> str:
        """The verdict in a line."""
        return f"{'Right' if self.right else 'Not right: ' + ', '.join(self.problems)}. {self.remark}".strip()


def check_answer(maze: Maze, search: Search, output: str) -> Verdict:
    """The verdict on what a program that should make this search printed. The search's `bug` is ignored."""
    search = replace(search, bug=None)
    verdict = judge(maze, search, read_output(maze, output))
    if verdict.right:
        return verdict
    fitting = {each: fits(each, verdict.reading) for each in suspects(maze, search, verdict.reading.form)}
    return replace(
        verdict,
        diagnoses=tuple({each.title: each for each, fit in fitting.items() if fit}.values()),
        undecided=tuple(each.name for each, fit in fitting.items() if fit is None),
    )


def judge(maze: Maze, search: Search, reading: Reading) -> Verdict:
    """The verdict, without a diagnosis."""
    walked = list(walks(maze, search.moves, reading))
    legal = Counter(path for path in walked if isinstance(path, str))
    verdict = Verdict(
        reading,
        Capped.of(fault for fault in walked if isinstance(fault, Illegal)),
        Capped.of(path for path, times in legal.items() if times > 1),
    )
    wants_all = search.algo == "backtrack" and search.find == "all"
    return (judge_all if wants_all else judge_one)(maze, search, list(legal), verdict)


def judge_all(maze: Maze, search: Search, paths: list[Path], verdict: Verdict) -> Verdict:
    """The verdict, with what these different legal paths lack as a list of every path."""
    out_of_order = Capped.of(misplaced(paths, search.moves))
    missing = absent(maze, answers.paths(maze, search), set(paths))
    orders = map("".join, permutations(search.moves if out_of_order else ""))
    order = next((moves for moves in orders if not any(misplaced(paths, moves))), "")
    remark = f"That is the order for moves={order}, but moves={search.moves} was asked for." if order else ""
    return replace(verdict, missing=missing, out_of_order=out_of_order, remark=remark)


def judge_one(maze: Maze, search: Search, paths: list[Path], verdict: Verdict) -> Verdict:
    """The verdict where one path is asked for. Any will do, or any of the shortest, in any move order."""
    expected = next(answers.paths(maze, search), None)
    wants_shortest = search.algo in ("bfs", "astar") or (search.algo, search.find) == (
        "backtrack",
        "shortest",
    )
    good = [path for path in paths if not wants_shortest or len(path) == len(expected or "")]
    chosen = expected if expected in good else next(iter(good), None)
    verdict = replace(verdict, unwanted=Capped.of(path for path in paths if path != chosen))
    if chosen is None and expected is not None:
        remark = (
            f"{quote(paths[0])} is a legal path, but the shortest has {len(expected):,} moves."
            if paths
            else ""
        )
        return replace(verdict, missing=Capped.of([expected]), remark=remark)
    if chosen is not None and chosen != expected:
        kind = "one of the shortest paths" if wants_shortest else "a legal path"
        instead = "none" if expected is None else quote(expected)
        return replace(
            verdict,
            remark=f"{quote(chosen)} is {kind}, though the order {search.moves} finds {instead}.",
        )
    return verdict
