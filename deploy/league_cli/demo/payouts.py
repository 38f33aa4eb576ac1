"""Gives the demo pots of play money, paid winners, and one payout that is left for the visitor to approve."""

import asyncio
import json
from collections.abc import Sequence

from league_cli.client import Client
from league_cli.demo.chat import publish
from league_cli.nostr_key import Key

PROFILE_KIND = 0
# The open tournament's pot falls short of it, so that there is a reason to try a top-up.
WALLET_SATS = 25_000
LOOK_EVERY_S = 1


async def stage_payouts(admin: Client, keys: Sequence[Key]) -> None:
    """Once the tournaments are staged. `keys` are of the bots that can have won."""
    league_wallet = await admin.post("/sandbox/wallets", sats=100 * WALLET_SATS)
    await admin.put("/admin/league-wallet", uri=league_wallet["uri"])
    profiles = [
        key.sign(PROFILE_KIND, [], json.dumps({"lud16": f"bot{number}@{league_wallet['address_domain']}"}))
        for number, key in enumerate(keys, 1)
    ]
    await publish((await admin.get("/league"))["relays"][0], profiles)
    async for tournament in admin.items("/tournaments", cups=False):
        path = f"/tournaments/{tournament['id']}/pot"
        if (await admin.get(path))["set_sats"]:
            await admin.put(f"{path}/wallet", uri=(await admin.post("/sandbox/wallets", sats=WALLET_SATS))["uri"])
            if tournament["status"] == "finished":
                await _approve_all_but_the_last(admin, f"/admin/payout-lists/{tournament['id']}")


async def _approve_all_but_the_last(admin: Client, path: str) -> None:
    while not (shown := await admin.get(path, refresh=True))["items"]:  # noqa: ASYNC110 (another process)
        await asyncio.sleep(LOOK_EVERY_S)
    named = [{"payout_id": each["id"], "address": each["profile"]["address"] or ""} for each in shown["items"][:-1]]
    await admin.post(f"{path}/approve", revision=shown["list"]["revision"], payouts=named)
