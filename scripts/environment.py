"""The project's own virtual environment, made on first use. Needs nothing but Python."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str = "") -> None:
    """Install Ratrace, with that extra, unless pyproject.toml is as it was the last time."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Ratrace needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    wanted, stamp = (ROOT / "pyproject.toml").read_bytes(), HOME / f"installed-{extra or 'app'}"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {HOME} ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True)
    run(
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        f".[{extra}]" if extra else ".",
    )
    stamp.write_bytes(wanted)


def run(module: str, *arguments: str) -> None:
    """Run one of the environment's modules, and stop if it fails."""
    if status := subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT):
        sys.exit(status)
