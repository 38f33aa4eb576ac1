"""Which lineups a clan may have, and who may be in them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from league_accounts.clans.clan import Clan, Lineup
from league_accounts.clans.rules import LINEUPS
from league_accounts.clans.settings import ClanSettings
from league_accounts.rules import OFFER
from league_contracts.ladder_table import LADDERS, LadderKind


def team_modes(hidden_games: Collection[str]) -> list[LadderKind]:
    return [each for each in LADDERS.values() if each.players_a_side > 1 and each.game not in hidden_games]


def team_mode(game: str, mode: str, hidden_games: Collection[str]) -> LadderKind:
    kind = LADDERS.get((game, mode))
    if kind is None or kind.players_a_side == 1:
        known = ", ".join(f"{each.game}/{each.mode}" for each in team_modes(hidden_games)) or "none"
        raise LINEUPS.refuse(f"This is not a team mode. Those on offer are: {known}.", status=404)
    if game in hidden_games:
        raise OFFER.refuse(f"This league does not offer {kind.game_name}. An admin can switch it on.", status=404)
    return kind


def max_players(kind: LadderKind, settings: ClanSettings) -> int:
    return kind.players_a_side + settings.lineup_substitutes


def name_players(
    clan: Clan, actor_id: str, kind: LadderKind, player_ids: Sequence[str], spare_id: str, settings: ClanSettings
) -> Clan:
    """`spare_id` is used only if the clan has never had this lineup."""
    if actor_id not in clan.leader_ids:
        raise LINEUPS.refuse("Only the clan's owner and captains may set its lineups. Ask one of them.", status=403)
    if len(set(player_ids)) < len(player_ids):
        raise LINEUPS.refuse("A player is named twice. Name each once.", status=400)
    if len(player_ids) > (most := max_players(kind, settings)):
        raise LINEUPS.refuse(
            f"A {kind.mode_name} lineup has at most {most} players, substitutes included. Name fewer.", status=400
        )
    if not all(map(clan.role_of, player_ids)):
        raise LINEUPS.refuse("One of these players is not in the clan, or has just left it. Name only its members.")
    earlier = clan.lineup_for(kind.game, kind.mode)
    lineup = Lineup(earlier.id if earlier else spare_id, kind.game, kind.mode, tuple(player_ids))
    if earlier is None:
        return replace(clan, lineups=(*clan.lineups, lineup))
    return replace(clan, lineups=tuple(lineup if each is earlier else each for each in clan.lineups))
