"""What a process of a benchmark's league costs in memory."""

import psutil

from league_cli.local_league import LocalLeague


def resident_kib(league: LocalLeague, name: str) -> float:
    pid = next(each.pid for each in league.state.processes if each.name == name)
    return psutil.Process(pid).memory_info().rss / 1024
