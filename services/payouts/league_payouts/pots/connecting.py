"""Connecting and disconnecting the wallets of pots and of the league."""

import hashlib

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_payouts import chores, ledger
from league_payouts.lightning.wallet_uri import BadWalletUri, WalletUri, parse_wallet_uri, refusal_of
from league_payouts.lists import store as lists
from league_payouts.pots import store as wallets
from league_payouts.pots.funding import LEAGUE
from league_payouts.pots.sealing import seal
from league_payouts.restores import store as restores
from league_payouts.rules import ONCE, OWN_WALLET
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.command(rpc.ConnectPotWallet)
async def connect_pot(tx: Transaction[Settings], caller: Caller, request: pb.ConnectPotWalletRequest) -> pb.Wallet:
    listed = await _managed_pot(tx, caller, request.id)
    if not listed.pot_sats or listed.cancelled:
        raise OWN_WALLET.refuse("This tournament has no prizes to pay, so it needs no wallet.")
    return await _connect(tx, listed.id, request.uri)


@feature.command(rpc.ConnectLeagueWallet)
async def connect_league(tx: Transaction[Settings], _: Caller, request: pb.ConnectLeagueWalletRequest) -> pb.Wallet:
    await ledger.lock(tx)
    return await _connect(tx, LEAGUE, request.uri)


@feature.command(rpc.DisconnectPotWallet)
async def disconnect(tx: Transaction[Settings], caller: Caller, request: pb.DisconnectPotWalletRequest) -> Done:
    listed = await _managed_pot(tx, caller, request.id)
    if wallet := await wallets.in_use(tx, listed.id):
        unsettled = """SELECT true FROM attempts JOIN payouts ON id = payout_id WHERE wallet_id = $1
                       AND preimage IS NULL AND status <> 'written-off'
                       AND (verdict = 'pending' OR NOT given_up AND status <> 'paid')"""
        if await tx.fetchval(unsettled, wallet.id):
            raise ONCE.refuse("The league has yet to learn what became of a payment from this wallet. Ask an admin.")
        await wallets.forget(tx, wallet)
        await chores.ALERT.start(tx, listed.id)
        await chores.RECONCILE.start(tx, listed.id)
        lists.hint(tx, listed.id)
    return Done()


@feature.command(rpc.CheckPotWallet)
async def check_pot(tx: Transaction[Settings], caller: Caller, request: pb.CheckPotWalletRequest) -> Done:
    return await _check(tx, (await _managed_pot(tx, caller, request.id)).id)


@feature.command(rpc.CheckLeagueWallet)
async def check_league(tx: Transaction[Settings], _: Caller, request: pb.CheckLeagueWalletRequest) -> Done:
    await ledger.lock(tx)
    return await _check(tx, LEAGUE)


async def _managed_pot(tx: Transaction[Settings], caller: Caller, tournament_id: str) -> lists.PayoutList:
    await ledger.lock(tx)
    listed = await lists.get(tx, tournament_id)
    if listed.season:
        raise Refusal(404, "There is no such tournament.")
    if not listed.is_managed_by(caller):
        raise OWN_WALLET.refuse("Only its organiser or an admin manages a tournament's wallet.", status=403)
    return listed


async def _check(tx: Transaction[Settings], pot_id: str) -> Done:
    if not (wallet := await wallets.in_use(tx, pot_id)):
        raise Refusal(409, "No wallet is connected.")
    await restores.read_again(tx, tx.settings, wallet.id)
    await chores.CHECK_WALLET.start(tx, wallet.id)
    return Done()


async def _connect(tx: Transaction[Settings], pot_id: str, text: str) -> pb.Wallet:
    if not (key := tx.settings.wallet_key.get_secret_value()):
        raise Refusal(409, "The league has no key to encrypt a wallet with. Its operator must set payouts.wallet_key.")
    uri = _acceptable(tx, text)
    digest = hashlib.sha256(uri.lud16.lower().encode()).hexdigest() if uri.lud16 else None
    await _require_unshared(tx, pot_id, uri, digest)
    keys = uri.wallet_pubkey, uri.client_pubkey
    if (old := await wallets.in_use(tx, pot_id)) and (old.pubkey, old.client_pubkey) != keys:
        await tx.execute("UPDATE wallets SET in_use = false WHERE id = $1", old.id)
        await wallets.forget_if_done(tx, old)
    if not old or (old.pubkey, old.client_pubkey) != keys:
        # After a restore, it may be the wallet that the old league paid from.
        await restores.hold_again(tx, pot_id)
    # The same connection keeps its account, and with it the payments that are to be looked up.
    wallet_id = await tx.fetchval(
        """INSERT INTO wallets (id, pot_id, sealed_uri, address_digest, connected_ms, pubkey, client_pubkey)
           VALUES ($1, $2, $3, $4, $5, $6, $7)
           ON CONFLICT (pubkey, client_pubkey) WHERE sealed_uri IS NOT NULL DO UPDATE SET
               in_use = true, sealed_uri = $3, address_digest = $4, status = 'checking', problem = '' RETURNING id""",
        *(new_id(), pot_id, seal(uri, key), digest, tx.at.now_ms, *keys),
    )
    await chores.CHECK_WALLET.start(tx, wallet_id)
    lists.hint(tx, pot_id)
    view = await wallets.view_of(tx, pot_id)
    assert view
    return view


def _acceptable(tx: Transaction[Settings], text: str) -> WalletUri:
    uri = parse_wallet_uri(text)
    if isinstance(uri, BadWalletUri):
        raise OWN_WALLET.refuse(uri.reason, status=422)
    if refusal := refusal_of(uri, wallets.guard_of(tx)):
        raise OWN_WALLET.refuse(refusal.reason, status=422)
    return uri


async def _require_unshared(tx: Transaction[Settings], pot_id: str, uri: WalletUri, digest: str | None) -> None:
    """Two connections to one key count as one wallet, unless they name different addresses."""
    other = await tx.fetchval(
        """SELECT pot_id FROM wallets
           WHERE sealed_uri IS NOT NULL AND pot_id <> $1 AND (address_digest = $2
               OR pubkey = $3 AND (client_pubkey = $4 OR address_digest IS NULL OR $2 IS NULL))""",
        *(pot_id, digest, uri.wallet_pubkey, uri.client_pubkey),
    )
    if other == LEAGUE:
        raise OWN_WALLET.refuse("This is the league's wallet, which never pays a prize. Connect another.")
    if other:
        raise OWN_WALLET.refuse("This wallet is the pot of another tournament. Connect one of its own.")
