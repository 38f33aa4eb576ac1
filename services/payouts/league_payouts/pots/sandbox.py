"""Play money, for trying payouts in a sandbox."""

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_payouts import chores, ledger
from league_payouts.lightning.sandbox import StandInError, new_sandbox_wallet, pay_from_outside
from league_payouts.pots import top_ups
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service

MAX_SATS = 10**12

feature = Feature[Settings]()


@feature.handle(rpc.CreateSandboxWallet)
async def create(service: Service[Settings], _: Caller, request: pb.CreateSandboxWalletRequest) -> pb.SandboxWallet:
    if not 0 <= request.sats <= MAX_SATS:
        raise Refusal(422, f"A stand-in wallet holds 0 to {MAX_SATS:,} sats.")
    try:
        wallet = await new_sandbox_wallet(service.settings, 1000 * request.sats)
    except StandInError as error:
        raise Refusal(409, str(error)) from error
    return pb.SandboxWallet(uri=wallet.uri, address_domain=wallet.address.partition("@")[2])


@feature.handle(rpc.PaySandboxTopUp)
async def pay(service: Service[Settings], _: Caller, request: pb.PaySandboxTopUpRequest) -> Done:
    top_up = await top_ups.read(service, request.id)
    try:
        await pay_from_outside(service.settings, top_up.invoice)
    except StandInError as error:
        raise Refusal(409, str(error)) from error
    async with ledger.locked(service) as tx:
        await chores.CHECK_WALLET.start(tx, await tx.fetchval("SELECT wallet_id FROM top_ups WHERE id = $1", top_up.id))
    return Done()
