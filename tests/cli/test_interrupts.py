import signal
import subprocess
import sys

import pytest

PROGRAM = """
import asyncio, signal, sys
from league_cli.interrupts import run_interruptibly

async def work():
    try:
        signal.raise_signal(int(sys.argv[1]))
        await asyncio.sleep(0.1)
        print("finished")
    finally:
        if asyncio.current_task().cancelling():
            signal.raise_signal(signal.SIGINT)
            await asyncio.sleep(0.01)
            print("tidied")

signal.signal(signal.SIGHUP, getattr(signal, sys.argv[2]))
try:
    run_interruptibly(work())
except KeyboardInterrupt:
    print("interrupted")
"""


def printed(number, on_hang_up="SIG_DFL"):
    command = [sys.executable, "-c", PROGRAM, str(int(number)), on_hang_up]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout.split()


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_cancels_the_work_and_a_second_lets_it_tidy_up(name):
    assert printed(signal.Signals[name]) == ["tidied", "interrupted"]


def test_under_nohup_a_closed_terminal_stops_nothing():
    assert printed(signal.SIGHUP, on_hang_up="SIG_IGN") == ["finished"]
