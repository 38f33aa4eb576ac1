"""Gives the demo pots of play money, paid winners, and one payout that is left for the visitor to approve."""

from collections.abc import Sequence

from league_cli.bots.nostr import profile_with_address, publish
from league_cli.bots.payouts import approve, connect_wallet, listed_payouts
from league_cli.client import Client
from league_cli.nostr_key import Key

# The open tournament's pot falls short of it, so that there is a reason to try a top-up.
WALLET_SATS = 25_000


async def stage_payouts(admin: Client, keys: Sequence[Key]) -> None:
    """Once the tournaments are staged. `keys` are of the bots that can have won."""
    await connect_wallet(admin, "/admin/league-wallet", 100 * WALLET_SATS)
    await publish((await admin.get("/league"))["relays"][0], [profile_with_address(key) for key in keys])
    async for tournament in admin.items("/tournaments", cups=False):
        path = f"/tournaments/{tournament['id']}/pot"
        if (await admin.get(path))["set_sats"]:
            await connect_wallet(admin, f"{path}/wallet", WALLET_SATS)
            if tournament["status"] == "finished":
                shown = await listed_payouts(admin, tournament["id"])
                await approve(admin, shown["list"], shown["items"][:-1])
