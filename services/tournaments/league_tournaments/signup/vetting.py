"""Asks accounts who players and lineups are, and whether they may play. Never called inside a transaction."""

from collections.abc import Collection, Sequence

from league_contracts import rpc
from league_contracts.accounts_pb2 import IdentifiedPlayer, IdentifyPlayersRequest
from league_contracts.clans_pb2 import Lineup, ListLineupsRequest
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_tournaments.settings import Settings
from league_tournaments.signup import admission
from league_tournaments.signup.rules import SIGN_UP
from league_tournaments.tournament import Entrant, Terms


async def identify(
    service: Service[Settings], ids: Collection[str], names: Collection[str] = ()
) -> Sequence[IdentifiedPlayer]:
    return (await service.peers.call(rpc.IdentifyPlayers, IdentifyPlayersRequest(ids=ids, names=names))).items


def cannot_play(player: IdentifiedPlayer) -> Refusal:
    return SIGN_UP.refuse(f"{player.name} cannot play at present.")


async def barred_in(service: Service[Settings], lineups: Collection[Lineup]) -> set[str]:
    people = {person for each in lineups for person in (*each.player_ids, *each.captain_ids)}
    return people - {each.id for each in await identify(service, people) if each.may_play}


async def players(service: Service[Settings], player_ids: Sequence[str]) -> list[Entrant]:
    found = {each.id: each for each in await identify(service, player_ids)}
    for player_id in player_ids:
        if player_id not in found:
            raise Refusal(404, f"No player has the id {player_id[:64]}. Each must have signed in once.")
        if not found[player_id].may_play:
            raise cannot_play(found[player_id])
    return [admission.alone(each, service.clock.now_ms()) for each in dict.fromkeys(player_ids)]


async def lineups(
    service: Service[Settings], terms: Terms, lineup_ids: Sequence[str], captain_id: str | None = None
) -> list[Entrant]:
    found = (await service.peers.call(rpc.ListLineups, ListLineupsRequest(ids=lineup_ids))).items
    if len(found) < len(set(lineup_ids)):
        raise Refusal(404, "There is no such lineup. A clan's captains name its lineups on its page.")
    barred = await barred_in(service, found)
    return [admission.as_lineup(each, terms, captain_id, barred, service.clock.now_ms()) for each in found]
