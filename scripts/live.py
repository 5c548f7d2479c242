"""The real `ratrace serve`, started and stopped for a test, a benchmark or a screenshot."""

import os
import re
import subprocess
import sys
from pathlib import Path
from threading import Thread

import psutil

COMMAND = Path(sys.executable).with_name("ratrace.exe" if os.name == "nt" else "ratrace")


class LiveServer:
    """Serves on a free port of the loopback address, and on the same one if it is started again."""

    def __init__(self, *options: str) -> None:
        self.options, self.port = options, "0"
        self.start()

    def start(self) -> None:
        words = [str(COMMAND), "serve", "--no-browser", "--port", self.port, *self.options]
        self.process = subprocess.Popen(words, stderr=subprocess.PIPE, text=True)
        assert self.process.stderr
        greeting = self.process.stderr.readline()
        if not (link := re.search(r"http://[^:]+:(\d+)\S+", greeting)):
            raise RuntimeError(f"The server did not start: {greeting}{self.process.stderr.read()}")
        self.url, self.port = link[0], link[1]
        self.relay = Thread(target=sys.stderr.writelines, args=(self.process.stderr,), daemon=True)
        self.relay.start()

    def processes(self) -> list[psutil.Process]:
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def kill(self) -> None:
        for process in self.processes():
            process.kill()
        self.relay.join()
        self.process.communicate()

    def __enter__(self) -> "LiveServer":
        return self

    def __exit__(self, *error: object) -> None:
        if self.process.poll() is None:
            self.kill()
