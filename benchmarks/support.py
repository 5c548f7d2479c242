"""Timing, processes under a memory cap, and Markdown tables. The cap needs Linux."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

Answer = TypeVar("Answer")

MEMORY_CAP_MB = 4_000  # of address space; a peer in a bad mood would take the whole machine
CPU_CAP_SECONDS = 120


class Run(NamedTuple):
    """What a process printed and cost."""

    output: str
    seconds: float  # of CPU, user and system
    peak_mb: float
    ok: bool


def timed(work: Callable[[], Answer], repeats: int = 3) -> tuple[float, Answer]:
    """The least CPU time of several runs, in seconds, and the answer."""
    times = []
    for _ in range(repeats):
        began = time.process_time()
        answer = work()
        times.append(time.process_time() - began)
    return min(times), answer


def run_capped(
    command: Sequence[str],
    stdin: str = "",
    memory_mb: int = MEMORY_CAP_MB,
    cpu_seconds: int = CPU_CAP_SECONDS,
) -> Run:
    """Run a command to its end, or until it passes a cap, in which case it is not `ok`."""
    with tempfile.TemporaryDirectory() as folder:
        report, output = Path(folder, "report"), Path(folder, "output")
        launch = [sys.executable, "-m", "benchmarks.launcher", str(report), str(memory_mb), str(cpu_seconds)]
        with output.open("w") as printed:
            subprocess.run([*launch, *command], input=stdin, stdout=printed, text=True, check=True)
        seconds, peak_mb, status = map(float, report.read_text().split())
        return Run(output.read_text(), seconds, peak_mb, status == 0)


def duration(seconds: float) -> str:
    """A time to three figures, such as "12.3 ms" or "4.56 s"."""
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table under a heading, each row as soon as it is ready."""
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
