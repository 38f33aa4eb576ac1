"""Clans as the API shows them."""

from collections.abc import Collection

from league_accounts.clans.clan import Approach, Clan, Lineup
from league_accounts.clans.lineups import max_players, team_modes
from league_accounts.clans.settings import ClanSettings
from league_contracts import clans_pb2 as pb
from league_contracts.ladder_table import LADDERS


def summary(clan: Clan) -> pb.Clan:
    return pb.Clan(
        id=clan.id,
        name=clan.name,
        tag=clan.tag,
        description=clan.description,
        owner_id=next(iter(clan.leader_ids), None),
        member_count=len(clan.members),
        founded_ms=clan.founded_ms,
        disbanded_ms=clan.disbanded_ms,
        locked=clan.locked,
    )


def detail(clan: Clan, hidden_games: Collection[str], settings: ClanSettings) -> pb.ClanDetail:
    modes = team_modes(hidden_games)
    return pb.ClanDetail(
        clan=summary(clan),
        members=[
            pb.ClanMember(player_id=each.player_id, role=each.role, joined_ms=each.joined_ms)
            for each in clan.by_seniority
        ],
        lineups=[lineup(clan, found) for kind in modes if (found := clan.lineup_for(kind.game, kind.mode))],
        lineup_modes=[
            pb.LineupMode(
                game=kind.game,
                game_name=kind.game_name,
                mode=kind.mode,
                players_a_side=kind.players_a_side,
                max_players=max_players(kind, settings),
            )
            for kind in modes
        ],
    )


def lineup(clan: Clan, team: Lineup) -> pb.Lineup:
    kind = LADDERS[team.game, team.mode]
    return pb.Lineup(
        id=team.id,
        game=team.game,
        game_name=kind.game_name,
        mode=team.mode,
        players_a_side=kind.players_a_side,
        player_ids=team.player_ids,
        captain_ids=clan.leader_ids,
        clan_id=clan.id,
        clan_name=clan.name,
        clan_tag=clan.tag,
        clan_disbanded=clan.disbanded_ms is not None,
    )


def approach(clan_id: str, sent: Approach) -> pb.ClanApproach:
    return pb.ClanApproach(clan_id=clan_id, player_id=sent.player_id, kind=sent.kind, by=sent.by, at_ms=sent.at_ms)
