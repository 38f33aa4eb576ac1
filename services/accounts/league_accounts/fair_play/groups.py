"""Which accounts may be linked and unlinked, and by whom. `mains` gives the main account of each linked one."""

from collections.abc import Collection, Mapping

from league_accounts.fair_play.rules import LINKED, UNLINKED
from league_accounts.fair_play.settings import FairPlaySettings
from league_contracts.self_dealing import NO_SELF_DEALING_ID
from league_runtime.refusal import Refusal


def group_of(main_id: str, mains: Mapping[str, str]) -> set[str]:
    return {main_id, *(player_id for player_id, main in mains.items() if main == main_id)}


def to_link(
    main_id: str,
    player_ids: Collection[str],
    mains: Mapping[str, str],
    names: Mapping[str, str],
    settings: FairPlaySettings,
) -> list[str]:
    """Those that are not linked to it yet. A group is never a chain, and no account is in two."""
    if not player_ids:
        raise LINKED.refuse("`player_ids` is empty. Name the accounts to link to this one.", status=422)
    if main_id in player_ids:
        raise LINKED.refuse("An account cannot be linked to itself. Leave the main one out of the list.", status=422)
    if (above := mains.get(main_id)) and above in player_ids:
        raise LINKED.refuse(
            f"{names[above]} is the main account of {names[main_id]}. To change the main one, unlink all its accounts "
            "first, and then link them anew."
        )
    if above:
        raise LINKED.refuse(f"{names[main_id]} is itself linked to {names[above]}. Link further accounts to that one.")
    new = sorted({player_id for player_id in player_ids if mains.get(player_id) != main_id})
    for player_id in new:
        if other := mains.get(player_id):
            raise LINKED.refuse(f"{names[player_id]} is already linked to {names[other]}. Unlink it first.")
        if player_id in mains.values():
            raise LINKED.refuse(f"{names[player_id]} is the main account of others. Unlink those first.")
    if new and len(group_of(main_id, mains)) - 1 + len(new) > settings.max_linked_accounts:
        raise too_many(settings)
    return new


def too_many(settings: FairPlaySettings) -> Refusal:
    return LINKED.refuse(f"At most {settings.max_linked_accounts} accounts can be linked to one.", status=422)


def to_unlink_from(player_id: str, mains: Mapping[str, str]) -> str | None:
    """The main account, or None if there is nothing to do."""
    if player_id in mains.values():
        raise UNLINKED.refuse("This is a main account. Unlink the accounts that are linked to it, one by one.")
    return mains.get(player_id)


def decides_on_own(admin_id: str, group: Collection[str], admin_ids: Collection[str]) -> bool:
    """Refuses an admin who could leave it to another. A link voids results, so that goes for linking too."""
    if admin_id in group and any(other not in group for other in admin_ids):
        raise Refusal(403, "One of these accounts is your own. Leave it to another admin.", rule=NO_SELF_DEALING_ID)
    return admin_id in group
