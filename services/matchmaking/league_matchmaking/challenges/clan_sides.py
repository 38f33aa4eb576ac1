"""Whether a clan can stand on one side of a challenge."""

from league_contracts.clans_pb2 import ClanDetail, Lineup
from league_contracts.ladder_table import LADDERS
from league_matchmaking.challenges import rules
from league_matchmaking.challenges.challenge import Actor, Side
from league_matchmaking.challenges.terms import TEAM_MATCH, Terms
from league_runtime.refusal import Refusal
from league_runtime.rules import counted

LEADING_ROLES = ("owner", "captain")


def challenger_of(terms: Terms, actor: Actor, to_id: str) -> str:
    """The player or clan in whose name the actor challenges."""
    if not terms.between_clans:
        if to_id == actor.player_id:
            raise terms.refuse("You cannot challenge yourself. Choose another player.", 422)
        return actor.player_id
    if not actor.clan_id:
        raise terms.refuse("This match is between clans, and you are in none. Join one, or found one.", 403)
    if not actor.leads:
        raise terms.refuse("Only the clan's owner and captains can challenge for it. Ask one of them.", 403)
    if to_id == actor.clan_id:
        raise terms.refuse("A clan cannot challenge itself. Choose another clan.", 422)
    return actor.clan_id


def lineup_of(terms: Terms, detail: ClanDetail) -> Lineup:
    """An empty one, if the clan has never had it."""
    return next((each for each in detail.lineups if (each.game, each.mode) == (terms.game, terms.mode)), Lineup())


def clan_side(terms: Terms, detail: ClanDetail) -> Side:
    """Refuses a clan that could not field a team now."""
    clan = detail.clan
    if clan.HasField("disbanded_ms"):
        raise Refusal(409, f"{clan.name} has been disbanded. Choose another clan.", rule=rules.CLAN_MEMBERSHIP_ID)
    captain_ids = tuple(member.player_id for member in detail.members if member.role in LEADING_ROLES)
    if terms.format == TEAM_MATCH:
        if len(detail.members) < terms.boards:
            members = counted(len(detail.members), "member")
            raise terms.refuse(f"{clan.name} has {members}, too few for {terms.boards} boards. It needs one a board.")
        return Side(clan.id, captain_ids)
    lineup, ladder = lineup_of(terms, detail), LADDERS[terms.game, terms.mode]
    if len(lineup.player_ids) < ladder.players_a_side:
        raise terms.refuse(
            f"{clan.name} needs {ladder.players_a_side} players in its {ladder.game_name} {terms.mode} lineup, and has "
            f"{len(lineup.player_ids) or 'none'}. Its captains can name them on the clan's page."
        )
    return Side(clan.id, captain_ids, lineup.id)
