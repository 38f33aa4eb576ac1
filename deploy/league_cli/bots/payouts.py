"""The admin's part in paying: wallets of play money, approvals, and another try at what waits."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from league_cli.bots.journal import Approval
from league_cli.bots.scene import Scene
from league_cli.bots.traffic import found, until
from league_cli.client import Client, Json
from league_runtime.refusal import Refusal

APPROVALS_AT_ONCE = 200


async def connect_wallet(admin: Client, path: str, sats: int) -> str:
    """Gives the new wallet's connection."""
    uri = str((await admin.post("/sandbox/wallets", sats=sats))["uri"])
    await admin.put(path, uri=uri)
    return uri


async def listed_payouts(admin: Client, list_id: str) -> Json:
    """Waits until the list is there, with its winners' addresses."""
    path = f"/admin/payout-lists/{list_id}"

    async def look() -> Json:
        if not (first := await found(admin, path, refresh=True)):
            return {"items": []}
        if token := first["next_page_token"]:
            first["items"] += [each async for each in admin.items(path, refresh=True, page_token=token)]
        return first

    def is_whole(shown: Json) -> bool:
        return bool(shown["items"]) and all(each["profile"]["address"] for each in shown["items"])

    return await until(f"the payout list {list_id}", look, is_whole)


async def approve(admin: Client, payout_list: Json, payouts: Sequence[Json]) -> list[Approval]:
    named = [{"payout_id": each["id"], "address": each["profile"]["address"]} for each in payouts]
    path = f"/admin/payout-lists/{payout_list['id']}/approve"
    await admin.post(path, revision=payout_list["revision"], payouts=named)
    return [Approval(payout_list["id"], each["player_id"], each["sats"]) for each in payouts]


async def pay_out(scene: Scene, list_id: str) -> None:
    """Approves all that awaits it, and returns once the whole list is paid."""
    shown = await listed_payouts(scene.admin, list_id)
    unapproved = [each for each in shown["items"] if each["status"] == "unapproved"]
    for first in range(0, len(unapproved), APPROVALS_AT_ONCE):
        approvals = await approve(scene.admin, shown["list"], unapproved[first : first + APPROVALS_AT_ONCE])
        scene.journal.approvals.extend(approvals)
    await until(f"the payments of {list_id}", partial(_is_paid_after_retries, scene.admin, list_id))


async def _is_paid_after_retries(admin: Client, list_id: str) -> bool:
    """As an impatient admin would, who is the likeliest cause of a second payment."""
    payouts = [each async for each in admin.items(f"/admin/payout-lists/{list_id}")]
    for payout in payouts:
        if "retry" in payout["actions"]:
            # The league refuses if the payment has arrived meanwhile, or may yet.
            with suppress(Refusal):
                await admin.post(f"/admin/payouts/{payout['id']}/resolve", action="retry")
    return all(each["status"] == "paid" for each in payouts)
