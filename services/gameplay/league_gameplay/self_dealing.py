"""Whether an admin may rule on a match."""

from collections.abc import Collection

from league_gameplay.rules import NO_SELF_DEALING
from league_runtime.caller import Caller


def rules_on_own(admin: Caller, parties: Collection[str]) -> bool:
    """Whether the admin is a party. Refuses one who could leave it to another."""
    if not admin.may_rule(parties):
        raise NO_SELF_DEALING.refuse("You are a party to this match. Leave it to another admin.", status=403)
    return admin.player_id in parties
