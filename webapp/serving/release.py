"""A fingerprint of the installed code. Every answer is a function of its address and of this."""

from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def fingerprint() -> str:
    digest = sha256()
    for folder in ("solver", "webapp", "templates", "static"):
        for file in sorted((ROOT / folder).rglob("*")):
            if file.is_file() and file.suffix != ".pyc":
                digest.update(file.read_bytes())
    return digest.hexdigest()[:10]
