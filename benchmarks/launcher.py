"""Runs a command under caps and writes what it cost: REPORT MEMORY_MB CPU_SECONDS COMMAND...

A process's peak memory includes that of whatever started it, so this small one does the starting.
"""

import resource
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    report, memory_mb, cpu_seconds, *command = sys.argv[1:]
    resource.setrlimit(resource.RLIMIT_AS, (int(memory_mb) << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (int(cpu_seconds),) * 2)
    status = subprocess.call(command)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    Path(report).write_text(f"{usage.ru_utime + usage.ru_stime} {usage.ru_maxrss / 1024} {status}")
