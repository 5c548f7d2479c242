"""What only a real process shows: streaming, signals and imports."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support import open_maze

RATRACE = [sys.executable, "-c", "from webapp.cli import main; main()"]


def endless_listing(form="lines"):
    words = [*RATRACE, "solve", str(open_maze(12)), "--format", form]
    return subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as an invalid argument")
@pytest.mark.parametrize("form", ["lines", "json"])
def test_a_closed_pipe_ends_the_listing_quietly(form):
    with endless_listing(form) as process:
        assert b"DDDD" in process.stdout.read(10)
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_without_a_traceback():
    with endless_listing() as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, err = process.communicate(timeout=30)
    assert (process.returncode, err) == (130, b"Stopped.\n")


def test_solving_imports_nothing_heavy():
    words = [sys.executable, "-X", "importtime", *RATRACE[1:], "solve", "11-11"]
    done = subprocess.run(words, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert imported.isdisjoint({"flask", "numpy", "tqdm"})
