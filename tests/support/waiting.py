"""Waiting for something that happens in another process."""

import time


def eventually(probe, what="", seconds=60):
    """The first true value that `probe` gives. A failed assertion inside it counts as "not yet"."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            found = probe()
            assert found, f"not within {seconds} s: {what or probe}"
        except AssertionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return found
