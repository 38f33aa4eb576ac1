"""Bots in clans."""

from collections.abc import Sequence

from league_cli.client import Client, Json


async def fill_clan(path: str, owner: Client, others: Sequence[Client]) -> list[Json]:
    """The others join, and the first of them is a captain. Gives the lineups."""
    for bot in others:
        await owner.post(f"{path}/invitations", player_id=bot.id)
        await bot.post(f"{path}/invitation/accept")
    if others:
        await owner.put(f"{path}/members/{others[0].id}/role", role="captain")
    player_ids, lineups = [bot.id for bot in (owner, *others)], []
    # Every mode, so that any two clans can meet in it.
    for turn, mode in enumerate((await owner.get(path))["lineup_modes"]):
        players = (player_ids[turn % len(player_ids) :] + player_ids)[: mode["players_a_side"]]
        lineups.append(await owner.put(f"{path}/lineups/{mode['game']}/{mode['mode']}", player_ids=players))
    return lineups
