"""What a long-running command tells its user."""

import os
import sys


def say(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError:
        # A closed terminal or pipe must not stop the league, nor its orderly shutdown.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
