"""Which director may rule on a game, and the log of what directors have done."""

from collections.abc import Collection
from typing import Any

from league_contracts.method import Method
from league_contracts.self_dealing import NO_SELF_DEALING_ID
from league_runtime.accounts import admins
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import roles, store
from league_tournaments.conduct import desk_items
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament


async def load(db: Queries, tournament_id: str, caller: Caller, *, lock: bool = False) -> Tournament:
    tournament = await roles.load_visible(db, tournament_id, caller, lock=lock)
    roles.require_director(tournament, caller)
    return tournament


async def colleagues(service: Service[Settings], tournament: Tournament, caller: Caller) -> set[str]:
    """All who could rule instead. Accounts is asked for the admins only if an account of the caller's has entered."""
    entered = [each for each in caller.own_ids if await store.entries_of_player(service.db, [tournament.id], each)]
    return desk_items.named_directors(tournament) | (await admins(service) if entered else set())


def rules_on_own(caller: Caller, parties: Collection[str], others: Collection[str]) -> bool:
    """Whether the director is a party, with any of their accounts. Refuses one who could leave it to another."""
    if not caller.may_rule(parties, others):
        detail = "You are a party to this match. Leave it to another director or an admin."
        raise Refusal(403, detail, rule=NO_SELF_DEALING_ID)
    return not caller.own_ids.isdisjoint(parties)


def required(reason: str) -> str:
    if not reason.strip():
        raise Refusal(400, "Give a reason. Those whom this concerns will want to know.")
    return reason.strip()


async def log(
    tx: Transaction[Any], tournament: Tournament, caller: Caller, method: Method[Any, Any], what: str, reason: str
) -> None:
    """On the desk, and in the league's log of roles."""
    roles.act_as_director(tx, tournament, caller, method, reason.strip())
    await tx.execute(
        "INSERT INTO desk_log (tournament_id, by_id, what, reason, at_ms) VALUES ($1, $2, $3, $4, $5)",
        *(tournament.id, caller.player_id, what, reason.strip(), tx.at.now_ms),
    )
    tx.hint(f"tournament:{tournament.id}", "play")
