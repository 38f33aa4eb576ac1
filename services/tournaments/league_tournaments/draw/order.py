"""What a block hash makes of the entries."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from league_tournaments.tournament import Entrant


def drawn_order(block_hash: str, keys: Iterable[str]) -> list[str]:
    return sorted(keys, key=lambda key: hashlib.sha256(f"{block_hash}:{key}".encode()).digest())


def seeded(ordered: Sequence[Entrant], team_size: int) -> list[Entrant]:
    """The entries after the draw, new mixed teams included. One that has withdrawn since the close keeps its seed.

    In a mixed team, such a player's place goes to the next reserve. Without one, the team is withdrawn.
    """
    if team_size == 1:
        return [replace(each, seed=seed) for seed, each in enumerate(ordered, 1)]
    in_teams = len(ordered) - len(ordered) % team_size
    reserves = [each for each in ordered[in_teams:] if each.status == "entered"]
    players, teams = list[Entrant](), list[Entrant]()
    for seed, start in enumerate(range(0, in_teams, team_size), 1):
        drawn = ordered[start : start + team_size]
        staying = [each for each in drawn if each.status == "entered"]
        missing = team_size - len(staying)
        if complete := missing <= len(reserves):
            staying, reserves = staying + reserves[:missing], reserves[missing:]
        roster = staying if complete else drawn
        players += [replace(each, status="teamed") for each in staying]
        teams.append(
            replace(
                roster[0],
                id=f"{roster[0].id}-team",
                player_ids=tuple(each.captain_id for each in roster),
                status="entered" if complete else "withdrawn",
                seed=seed,
            )
        )
    return [*players, *(replace(each, status="reserve") for each in reserves), *teams]
