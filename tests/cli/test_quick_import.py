"""A service starts without the packages that its libraries would load for nothing."""

import subprocess
import sys

# In a process of its own, because this one has loaded them all.
SERVE = """
import gc, pkgutil, sys
from league_cli.commands import serve

def report():
    print(gc.isenabled(), *(name for name in serve.UNUSED_BY_BACKENDS if name in sys.modules))
    import rich.console

resolve = pkgutil.resolve_name
pkgutil.resolve_name = lambda name: resolve(name) and report
serve.serve("tournaments")
"""


def test_a_service_runs_with_the_collector_on_and_unused_packages_left_out_but_importable():
    done = subprocess.run([sys.executable, "-c", SERVE], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, "True\n"), done.stderr
