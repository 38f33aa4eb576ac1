"""Ranked runs, played by the demo's bot on the sandbox's clock."""

import signal
from contextlib import contextmanager, suppress
from dataclasses import asdict

import psutil

from league_cli.bots.blockfill_keys import play


def started_run(player, **style):
    """Takes a seed and starts its run. Gives the run's path, and an honest submission."""
    seed = player.post("/blockfill/runs")
    path = f"/blockfill/runs/{seed['id']}"
    player.post(f"{path}/start")
    handling, inputs, ticks = play(seed["seed"], seed["blocks"], **style)
    return path, {"ticks": ticks, "handling": asdict(handling), "inputs": inputs}


def submit(league, player, path, submission):
    """Once the time that it claims has passed."""
    league.advance(submission["ticks"] / 60)
    return player.post(f"{path}/submission", **submission)


@contextmanager
def stopped_workers(league):
    """No run is replayed meanwhile. A first run is what starts the workers."""
    first = league.sign_in()
    submit(league, first, *started_run(first))
    league.settle()
    children = psutil.Process(league.pid("replay-verifier")).children()
    workers = [each for each in children if "spawn_main" in str(each.cmdline())]
    assert workers
    for worker in workers:
        worker.send_signal(signal.SIGSTOP)
    try:
        yield workers
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.send_signal(signal.SIGCONT)
