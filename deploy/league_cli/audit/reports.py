"""Checks the result of a game that was played outside the league, as far as one without moves can be."""

from league_cli.audit.findings import Disagreement
from league_contracts.room_games import ROOM_GAMES
from league_rating.record.facts import Result

WON, FORFEITED = "finished", "forfeited"
ENDS_BY_REASON = {
    "agreement": (WON,),
    "unanswered": (WON,),
    "no-show": (FORFEITED, "void"),
    "unreported": ("void",),
    "cancelled": ("aborted",),
    "ruling": (WON, FORFEITED, "void"),
}
REVISING = ("ruling", "agreement")


def check_report(result: Result) -> None:
    game = ROOM_GAMES[result.game]
    if result.moves or result.first_mover_moves:
        raise Disagreement("it has moves, but its game is played outside the league")
    if result.setup not in [{"best_of": length} for length in (1, *game.best_of)]:
        raise Disagreement("its setup is not a length that a match of its game can have")
    if not (size := game.players_a_side.get(result.mode)):
        raise Disagreement(f"{game.name} has no mode {result.mode}")
    _check_sides(result, size)
    end = FORFEITED if result.forfeit else result.status
    if end not in ENDS_BY_REASON.get(result.reason or "", ()) or (result.forfeit and result.status != WON):
        raise Disagreement(f"a reported match cannot be {end} by {result.reason or 'no reason'}")
    if result.revision > 1 and result.reason not in REVISING:
        raise Disagreement("only a ruling or an agreement can revise a result")


def _check_sides(result: Result, size: int) -> None:
    if len(result.sides) != 2 or any(side.bot for side in result.sides):
        raise Disagreement("a reported match has two sides, and no bot")
    played = result.status == WON and not result.forfeit
    for side in result.sides:
        if size == 1 and (side.lineup_id or len(side.player_ids) != 1):
            raise Disagreement("each side of a 1v1 is one player")
        # Substitutes make a lineup longer, and one that never played may not have been named.
        if size > 1 and (not side.lineup_id or (played and len(side.player_ids) < size)):
            raise Disagreement(f"each side of a {result.mode} is a lineup of at least {size} players")
    places = sorted(side.place or 0 for side in result.sides)
    if places != ([1, 2] if result.status == WON else [0, 0]):
        raise Disagreement("a finished match has a winner and a loser, and any other has neither")
