"""Who may be invited to a casual 1v1, and when a room offers a rematch."""

from collections.abc import Mapping

from league_contracts.room_games import ROOM_GAMES
from league_contracts.rooms_pb2 import Room, RoomSide
from league_matchmaking import rules
from league_matchmaking.duels.invite import Terms
from league_matchmaking.duels.pairing import Entrant, why_apart
from league_runtime.ids import PUBLIC_KEY
from league_runtime.refusal import Refusal


def check_invitee(sender_id: str, invitee_id: str) -> None:
    if not PUBLIC_KEY.fullmatch(invitee_id):
        raise Refusal(422, "`to` must be a player's id: 64 lower-case hex digits.")
    if invitee_id == sender_id:
        raise rules.DUEL_FIND.refuse("You cannot invite yourself. Choose another player.", status=422)


def invite_terms(game: str, sender: Entrant, looking: Entrant | None) -> Terms:
    """`looking` is the invitee, if they are looking to play that game."""
    if looking is None:
        raise rules.DUEL_FIND.refuse(f"This player is not looking to play {ROOM_GAMES[game].name}. Try a search.")
    if why := why_apart(game, sender, looking):
        raise rules.DUEL_PLATFORMS.refuse(why)
    return Terms(game, sender, looking)


def rematch_terms(sender_id: str, room: Room, setups: Mapping[str, Entrant], now_ms: int) -> Terms:
    """The two keep the platforms on which they met. `setups` are those that they have stored for the game."""

    def refusal(detail: str, status: int = 409) -> Refusal:
        return Refusal(status, detail, rule=rules.DUEL_REMATCH_ID)

    def entrant(side: RoomSide) -> Entrant:
        # A scheduled 1v1 has no platforms, and its players may never have chosen one.
        setup = setups.get(side.player_ids[0], Entrant(side.player_ids[0], "", crossplay=True))
        return Entrant(setup.player_id, side.platform or setup.platform, setup.crossplay)

    if room.format != "duel":
        raise refusal("Only a casual 1v1 has a rematch. Send a challenge.")
    if not any(sender_id in side.player_ids for side in room.sides):
        raise refusal("Only a room's own players can offer a rematch.", 403)
    if room.stage != "ended":
        raise refusal("This match has no result yet. Offer a rematch when it has ended.")
    if now_ms >= room.rematch_until_ms:
        raise refusal("This room no longer offers a rematch. Send an invite, or search.")
    sender, invitee = sorted(map(entrant, room.sides), key=lambda each: each.player_id != sender_id)
    return Terms(room.game, sender, invitee, room.id)
