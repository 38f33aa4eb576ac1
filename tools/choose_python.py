"""Prints the interpreter that `make` builds `.venv` on. It runs before anything is installed.

pyenv builds Python without optimisations unless told to, and distributions build theirs with them.
"""

import os
import subprocess
import sys
import sysconfig

SYSTEM_PYTHON = "/usr/bin/python3"


def system_python_can_stand_in() -> bool:
    """It has the same minor version, and can make an environment, which Debian's cannot without python3-venv."""
    check = f"import ensurepip, sys; sys.exit(sys.version_info[:2] != {sys.version_info[:2]})"
    return (
        os.access(SYSTEM_PYTHON, os.X_OK)
        and subprocess.call([SYSTEM_PYTHON, "-I", "-c", check], stderr=subprocess.DEVNULL) == 0
    )


def main() -> None:
    is_optimised = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    print(SYSTEM_PYTHON if not is_optimised and system_python_can_stand_in() else sys.executable)


if __name__ == "__main__":
    main()
