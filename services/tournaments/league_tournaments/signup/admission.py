"""Who may be added to a tournament's entries."""

from collections.abc import Collection, Sequence

from league_contracts.clans_pb2 import Lineup
from league_runtime.ids import new_id
from league_runtime.rules import counted
from league_tournaments import phases
from league_tournaments.signup.rules import SIGN_UP
from league_tournaments.tournament import Entrant, Terms, Tournament


def alone(player_id: str, now_ms: int) -> Entrant:
    return Entrant(new_id(), player_id, (player_id,), now_ms)


def as_lineup(lineup: Lineup, terms: Terms, captain_id: str | None, barred: Collection[str], now_ms: int) -> Entrant:
    """Without its `barred` players. Unless a captain is named, it is the clan's first leader who is not barred."""
    if lineup.clan_disbanded:
        raise SIGN_UP.refuse(f"{lineup.clan_name} has been disbanded.")
    if (lineup.game, lineup.mode) != (terms.game, terms.mode):
        raise SIGN_UP.refuse(f"This lineup of {lineup.clan_name} is for {lineup.game_name} {lineup.mode}.", status=400)
    if captain_id and captain_id not in lineup.captain_ids:
        raise SIGN_UP.refuse("Only the clan's owner and captains can enter its lineup. Ask one of them.", status=403)
    if not (captain_id := captain_id or next((each for each in lineup.captain_ids if each not in barred), None)):
        raise SIGN_UP.refuse(f"{lineup.clan_name} has no captain who can act for it at present.")
    roster = tuple(each for each in lineup.player_ids if each not in barred)
    if len(roster) < lineup.players_a_side:
        raise SIGN_UP.refuse(
            f"{lineup.clan_name} needs {lineup.players_a_side} players in its lineup who can play, and has "
            f"{len(roster) or 'none'}. Its captains can name them on the clan's page."
        )
    clan = (lineup.clan_id, lineup.clan_name, lineup.clan_tag)
    return Entrant(new_id(), captain_id, roster, now_ms, "entered", lineup.id, *clan)


def require_same_entrants(vetted_for: Terms, tournament: Tournament) -> None:
    """Entrants are vetted before the tournament's row is locked."""
    if len({(each.game, each.mode, each.entrants) for each in (vetted_for, tournament.terms)}) > 1:
        raise SIGN_UP.refuse("The organiser has just changed this tournament. Look at it again.")


def identity(entrant: Entrant) -> str:
    """The same for two attempts to enter one player, or one lineup."""
    return entrant.lineup_id or entrant.captain_id


class Field:
    """Those who have entered, and whoever is added to them."""

    def __init__(self, tournament: Tournament, entries: Sequence[Entrant]) -> None:
        # Whoever missed the check-in may come back as a latecomer.
        present = [each for each in entries if each.status != "absent"]
        self._places = phases.capacity(tournament)
        self._identities = {identity(each) for each in present}
        self._gone = {identity(each) for each in present if each.status in ("withdrawn", "disqualified")}
        self._entry_of = {person: each for each in present for person in each.people}

    def holds(self, entrant: Entrant) -> bool:
        return identity(entrant) in self._identities

    def add(self, entrant: Entrant) -> None:
        if identity(entrant) in self._gone:
            raise SIGN_UP.refuse("An entry that has left after the close cannot come back.")
        if self.holds(entrant):
            raise SIGN_UP.refuse(f"{'This lineup has' if entrant.lineup_id else 'You have'} already entered.")
        if other := next((self._entry_of[each] for each in entrant.people if each in self._entry_of), None):
            raise SIGN_UP.refuse(
                f"Someone in the lineup of {entrant.clan_name} has already entered with {other.clan_name}. Nobody can "
                "be in two entries, so one of the two must do without them."
            )
        if len(self._identities) >= self._places:
            raise SIGN_UP.refuse(f"The tournament is full: it has {counted(self._places, 'place')}.")
        self._identities.add(identity(entrant))
        self._entry_of |= dict.fromkeys(entrant.people, entrant)
