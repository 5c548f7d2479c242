"""Copy the browser libraries that package.json pins, unchanged and with their licences, to static/vendor/."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LIBRARIES = {"htmx.org": "htmx.esm.min.js", "d3-hierarchy": "d3-hierarchy.min.mjs"}

for package, script in LIBRARIES.items():
    source = ROOT / "node_modules" / package
    shutil.copyfile(source / "dist" / script, ROOT / "static" / "vendor" / script)
    shutil.copyfile(source / "LICENSE", ROOT / "static" / "vendor" / f"{package}.LICENSE")
