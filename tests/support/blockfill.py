"""Ranked runs, played by the demo's bot on the sandbox's clock."""

from dataclasses import asdict

from league_cli.demo.blockfill_bot import play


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
