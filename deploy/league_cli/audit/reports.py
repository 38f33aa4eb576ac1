"""Checks the result of a game that was played outside the league, as far as one without moves can be."""

from league_cli.audit.findings import Disagreement
from league_contracts.room_games import ROOM_GAMES
from league_rating.record.facts import TOURNAMENT, Result

WON, FORFEITED = "finished", "forfeited"
ENDS_BY_REASON = {
    "agreement": (WON,),
    "unanswered": (WON,),
    "no-show": (FORFEITED, "void"),
    "unreported": ("void",),
    "cancelled": ("aborted",),
    "declined": (FORFEITED,),
    "ruling": (WON, FORFEITED, "void"),
}
REVISING = ("ruling", "agreement")
TOURNAMENT_LENGTHS = (1, 3, 5, 7, 9)


def check_report(result: Result) -> None:
    game = ROOM_GAMES[result.game]
    if result.moves or result.first_mover_moves:
        raise Disagreement("it has moves, but its game is played outside the league")
    lengths = TOURNAMENT_LENGTHS if result.origin == TOURNAMENT else (1, *game.best_of)
    if result.setup not in [{"best_of": length} for length in lengths]:
        raise Disagreement("its setup is not a length that a match of its game can have")
    if not (size := game.players_a_side.get(result.mode)):
        raise Disagreement(f"{game.name} has no mode {result.mode}")
    _check_sides(result, size)
    end = FORFEITED if result.forfeit else result.status
    if end not in ENDS_BY_REASON.get(result.reason or "", ()) or (result.forfeit and result.status != WON):
        raise Disagreement(f"a reported match cannot be {end} by {result.reason or 'no reason'}")
    if result.reason == "declined" and result.origin != TOURNAMENT:
        raise Disagreement("only a tournament's match can be declined")
    if result.revision > 1 and result.reason not in REVISING:
        raise Disagreement("only a ruling or an agreement can revise a result")


def _check_sides(result: Result, size: int) -> None:
    if len(result.sides) != 2 or any(side.bot for side in result.sides):
        raise Disagreement("a reported match has two sides, and no bot")
    in_tournament = result.origin == TOURNAMENT
    played = result.status == WON and not result.forfeit
    for side in result.sides:
        if size == 1 and (side.lineup_id or len(side.player_ids) != 1):
            raise Disagreement("each side of a 1v1 is one player")
        if in_tournament and not side.lineup_id and len(side.player_ids) == size:
            continue
        # Substitutes make a lineup longer, and one that never played may not have been named.
        if size > 1 and (not side.lineup_id or (played and len(side.player_ids) < size)):
            raise Disagreement(f"each side of a {result.mode} is a lineup of at least {size} players")
    places = sorted(side.place or 0 for side in result.sides)
    # Both sides can vote to end a dead game, or a director can call it drawn.
    if places == [1, 1] and in_tournament and played and result.reason in REVISING:
        return
    if places != ([1, 2] if result.status == WON else [0, 0]):
        raise Disagreement("a finished match has a winner and a loser, and any other has neither")
