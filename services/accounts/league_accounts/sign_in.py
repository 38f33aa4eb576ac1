"""Signing in and out, and saying whose a token is."""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from prometheus_client import Counter

from league_accounts import made_up_names, nip98, store, views
from league_accounts.account import ADMIN, Account, as_admin
from league_accounts.last_admin import acting_admins
from league_accounts.settings import MAX_SIGNATURE_WINDOW_S, Settings
from league_accounts.suspension import EVERYTHING
from league_accounts.trust import following, members
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_runtime.batcher import Batcher
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service
from league_runtime.tokens import hashed, new_token
from league_runtime.transaction import Transaction

SIGN_INS = Counter("league_sign_ins", "Sign-ins, by whether they made an account", ["account"])

SWEEP_S = 600
# More than a match has parties, and few enough for a header.
MAX_OTHER_ADMINS = 50
# In SQL, for a row of `players`: both ends of each link in its group.
GROUP_IDS = """ARRAY(
    SELECT unnest(ARRAY[link.player_id, link.main_id]) FROM account_links AS link
    WHERE link.main_id = coalesce((SELECT main_id FROM account_links WHERE player_id = players.id), players.id))"""
# Outlasts the widest window, with room for copies whose clocks differ.
KEEP_SIGNATURES_MS = 6 * MAX_SIGNATURE_WINDOW_S * 1000

feature = Feature[Settings]()


@feature.handle(rpc.SignIn)
async def sign_in(service: Service[Settings], _: Caller, request: pb.SignInRequest) -> pb.Session:
    origins = (service.site.public_url, *service.site.origins)
    proof = nip98.verify(request.authorization, origins, real_ms(), service.settings.signature_window_s)
    async with service.transaction() as tx:
        use = "INSERT INTO used_signatures VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true"
        if not await tx.fetchval(use, proof.signature, proof.signed_ms):
            raise nip98.refusal("This signature has been used already. Sign a new event.")
        return await _admit(tx, proof.player_id, admin=proof.player_id in tx.settings.admins)


@feature.handle(rpc.SignInToDemo)
async def sign_in_to_demo(service: Service[Settings], _: Caller, request: pb.SignInToDemoRequest) -> pb.Session:
    if not (service.site.demo and service.site.sandbox):
        raise Refusal(404, "This league is not a demo. Sign in with a Nostr key.")
    if request.role not in ("", "player", ADMIN):
        raise Refusal(400, "`role` must be player or admin.")
    async with service.transaction() as tx:
        # Nobody holds the secret key of a random id, so the token is the only way into this account.
        return await _admit(tx, secrets.token_hex(32), admin=request.role == ADMIN)


@feature.command(rpc.SignOut)
async def sign_out(tx: Transaction[Settings], caller: Caller, request: pb.SignOutRequest) -> Done:
    token = request.authorization.strip().rpartition(" ")[2]
    delete = "DELETE FROM sign_ins WHERE player_id = $1 AND ($2 OR token_hash = $3)"
    await tx.execute(delete, caller.player_id, request.everywhere, hashed(token))
    tx.hint(f"me:{caller.player_id}", "account")
    return Done()


@feature.handle(rpc.Authenticate)
async def authenticate(service: Service[Settings], _: Caller, request: pb.AuthenticateRequest) -> pb.Identity:
    row = await service.part(_look_ups).submit(hashed(request.token))
    if row is None:
        raise nip98.refusal("This sign-in has ended, or never was one. Sign in again.")
    account = store.account_of(row)
    held = account.suspension_at(service.clock.now_ms())
    refusal = held.refusal_to_player().problem() if held and held.scope == EVERYTHING else None
    identity = pb.Identity(player_id=account.id, roles=account.roles, refusal=refusal, expires_ms=row["expires_ms"])
    identity.linked_ids.extend(sorted(set(row["group_ids"]) - {account.id}))
    if ADMIN in account.roles:
        others = await acting_admins(service.db, service.clock.now_ms()) - {account.id}
        identity.other_admin_ids.extend(sorted(others)[:MAX_OTHER_ADMINS])
    return identity


def _look_ups(service: Service[Settings]) -> Batcher[bytes, Row | None]:
    async def look_up(hashes: Sequence[bytes]) -> list[Row | None]:
        # The LIMIT keeps it to one index probe a token, where the planner would scan tables that it thinks small.
        rows = await service.db.fetch(
            f"""SELECT * FROM unnest($1::bytea[]) AS given (hash), LATERAL (
                    SELECT {store.COLUMNS}, expires_ms, {GROUP_IDS} AS group_ids
                    FROM sign_ins JOIN players ON id = player_id WHERE token_hash = hash LIMIT 1) AS found
                WHERE expires_ms > $2""",
            *(hashes, real_ms()),
        )
        found = {row["hash"]: row for row in rows}
        return [found.get(each) for each in hashes]

    return Batcher(service, look_up)


@feature.job("sign-in sweep", SWEEP_S)
async def forget_expired(service: Service[Settings]) -> None:
    await service.db.execute("DELETE FROM sign_ins WHERE expires_ms <= $1", real_ms())
    await service.db.execute("DELETE FROM used_signatures WHERE signed_ms < $1", real_ms() - KEEP_SIGNATURES_MS)


@feature.export("sign_ins")
async def export_sign_ins(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = "SELECT started_ms, expires_ms FROM sign_ins WHERE player_id = $1 ORDER BY number"
    for row in await service.db.fetch(select, player_id):
        yield dict(row)


async def _admit(tx: Transaction[Settings], player_id: str, admin: bool) -> pb.Session:
    # A newcomer's row begins as a deleted player's, so both take one path, under one lock.
    insert = "INSERT INTO players (id, joined_ms) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await tx.execute(insert, player_id, tx.at.now_ms)
    account = await store.load(tx, player_id, lock=True)
    if created := account.deleted:
        account = await _give_name(tx, account)
    if admin:
        account = await store.save(tx, account, as_admin(account))
    if created and tx.site.demo and tx.site.sandbox:
        # So that a visitor can play rated at once.
        await members.admit(tx, [player_id])
    await following.look_soon(tx, player_id)
    token, expires_ms = await _issue_token(tx, player_id)
    SIGN_INS.labels("new" if created else "known").inc()
    return pb.Session(token=token, player=views.player(account, online=True), created=created, expires_ms=expires_ms)


async def _give_name(tx: Transaction[Settings], account: Account) -> Account:
    for name in made_up_names.candidates(Random()):
        with suppress(Refusal):
            return await store.try_save(tx, account, replace(account, name=name))
    raise Unavailable("No free name was found for you. Sign in again.")


async def _issue_token(tx: Transaction[Settings], player_id: str) -> tuple[str, int]:
    token, started_ms = new_token(), real_ms()
    expires_ms = started_ms + tx.settings.sign_in_s * 1000
    await tx.execute(
        "INSERT INTO sign_ins (token_hash, player_id, started_ms, expires_ms) VALUES ($1, $2, $3, $4)",
        *(hashed(token), player_id, started_ms, expires_ms),
    )
    if await tx.fetch(
        """DELETE FROM sign_ins WHERE token_hash IN
           (SELECT token_hash FROM sign_ins WHERE player_id = $1 ORDER BY number DESC OFFSET $2) RETURNING true""",
        player_id,
        tx.settings.max_sign_ins,
    ):
        tx.hint(f"me:{player_id}", "account")
    return token, expires_ms
