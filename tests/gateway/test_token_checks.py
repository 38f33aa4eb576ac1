import asyncio

from league_contracts.accounts_pb2 import Identity
from league_gateway.identities import Identities
from league_gateway.sockets.sign_in import RECHECKS_AT_ONCE, SIGN_INS_AT_ONCE, Checks


class Accounts:
    """Each token is its player's id. Those that begin with "slow" are never answered."""

    def __init__(self):
        self.asked = []

    async def call(self, _, request):
        self.asked.append(request.token)
        if request.token.startswith("slow"):
            await asyncio.Event().wait()
        return Identity(player_id=request.token, expires_ms=2**62)


async def test_a_change_of_one_account_has_only_its_tokens_checked_again():
    identities = Identities(accounts := Accounts())
    for token in ("ann", "bob"):
        await identities.of(token)
    identities.doubt("bob")
    for token in ("ann", "bob", "bob"):
        await identities.of(token)
    assert accounts.asked == ["ann", "bob", "bob"]


async def test_a_crowd_of_rechecks_takes_turns_and_keeps_no_newcomer_waiting():
    checks = Checks(Identities(accounts := Accounts()))
    crowd = [asyncio.create_task(checks.player_of(f"slow-{number}", in_crowd=True)) for number in range(100)]
    await asyncio.sleep(0)
    assert len(accounts.asked) == RECHECKS_AT_ONCE
    assert await asyncio.wait_for(checks.player_of("ann"), 30) == "ann"
    for task in crowd:
        task.cancel()


async def test_a_crowd_of_newcomers_keeps_no_known_player_and_no_guest_waiting():
    checks = Checks(identities := Identities(accounts := Accounts()))
    await checks.player_of("ann")
    crowd = [asyncio.create_task(checks.player_of(f"slow-{number}")) for number in range(100)]
    await asyncio.sleep(0)
    assert len(accounts.asked) == 1 + SIGN_INS_AT_ONCE
    identities.doubt("ann")
    assert (await asyncio.wait_for(checks.player_of("ann"), 30), accounts.asked[-1]) == ("ann", "ann")
    assert (await asyncio.wait_for(checks.player_of("guest." + "a" * 22), 30)).startswith("guest-")
    for task in crowd:
        task.cancel()
