"""Who organises a tournament, and who directs it. Admins do both, in cups too."""

from typing import Any

from league_contracts.method import Method
from league_contracts.operations_pb2 import RoleUsed
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.tournament import Tournament


def organises(tournament: Tournament, caller: Caller) -> bool:
    return "admin" in caller.roles or ("organiser" in caller.roles and caller.player_id == tournament.organiser_id)


def directs(tournament: Tournament, caller: Caller) -> bool:
    return organises(tournament, caller) or caller.player_id in tournament.director_ids


def require_organiser(tournament: Tournament, caller: Caller) -> None:
    if not organises(tournament, caller):
        raise Refusal(403, "Only this tournament's organiser or an admin can do that.")


def require_director(tournament: Tournament, caller: Caller) -> None:
    if not directs(tournament, caller):
        raise Refusal(403, "Only a director of this tournament can do that.")


def act_as_director(
    tx: Transaction[Any], tournament: Tournament, caller: Caller, method: Method[Any, Any], reason: str = ""
) -> None:
    """For a write on a route that any player may call, where the runtime neither checks a role nor logs its use."""
    require_director(tournament, caller)
    tx.emit(
        RoleUsed(
            player_id=caller.player_id,
            role=_role(tournament, caller),
            action=method.name,
            target_id=tournament.id,
            reason=reason,
            at_ms=tx.at.now_ms,
        )
    )


async def load_visible(db: Queries, tournament_id: str, caller: Caller, *, lock: bool = False) -> Tournament:
    """To those who do not run it, a draft does not exist."""
    tournament = await store.load(db, tournament_id, lock=lock)
    if tournament.status == "draft" and not directs(tournament, caller):
        raise store.no_such_tournament()
    return tournament


async def load_to_organise(db: Queries, tournament_id: str, caller: Caller, *, lock: bool = True) -> Tournament:
    tournament = await load_visible(db, tournament_id, caller, lock=lock)
    require_organiser(tournament, caller)
    return tournament


def _role(tournament: Tournament, caller: Caller) -> str:
    if "organiser" in caller.roles and caller.player_id == tournament.organiser_id:
        return "organiser"
    return "admin" if "admin" in caller.roles else "director"
