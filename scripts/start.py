"""Install Ratrace if need be, start it and open the browser. Arguments go to `ratrace serve`."""

import subprocess
import sys
from contextlib import suppress

from scripts.environment import PYTHON, install

install()
with suppress(KeyboardInterrupt):
    sys.exit(subprocess.call([PYTHON.with_name("ratrace"), "serve", *sys.argv[1:]]))
