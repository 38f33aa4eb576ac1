"""Naming members from a list."""

import asyncio

from league_accounts import lookalikes, store, views
from league_accounts.account import Account
from league_accounts.settings import Settings
from league_accounts.trust.member_list import read_list
from league_accounts.trust.members import admit
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.name_list import Entry
from league_runtime.plain_text import caseless
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.command(rpc.PreviewMemberList)
async def preview(tx: Transaction[Settings], _: Caller, request: pb.PreviewMemberListRequest) -> pb.MemberListReport:
    report, _newcomers = await _examine(tx, request.text)
    return report


@feature.command(rpc.ImportMembers)
async def import_list(tx: Transaction[Settings], _: Caller, request: pb.ImportMembersRequest) -> pb.MemberListReport:
    report, newcomers = await _examine(tx, request.text)
    await admit(tx, newcomers)
    return report


async def _examine(db: Queries, text: str) -> tuple[pb.MemberListReport, list[str]]:
    """What each line comes to, and the keys that are not members yet."""
    entries = await asyncio.to_thread(read_list, text)
    keys = [entry.key for entry in entries if entry.key]
    name_keys = {entry.text: lookalikes.key(entry.text) for entry in entries if not entry.key}
    select = (
        f"SELECT {store.COLUMNS}, name_key FROM players WHERE id = ANY($1) AND name IS NOT NULL OR name_key = ANY($2)"
    )
    rows = await db.fetch(select, keys, list(name_keys.values()))
    by_id = {row["id"]: store.account_of(row) for row in rows}
    by_name = {row["name_key"]: by_id[row["id"]] for row in rows}
    named = {
        row["player_id"] for row in await db.fetch("SELECT player_id FROM members WHERE player_id = ANY($1)", keys)
    }

    report, newcomers = pb.MemberListReport(), []
    first_lines: dict[str, int] = {}
    for entry in entries:
        line = report.lines.add(line=entry.line, text=entry.text)
        if entry.heading or entry.fault:
            line.outcome, line.detail = "heading" if entry.heading else "fault", entry.fault or ""
            continue
        account = by_id.get(entry.key) if entry.key else by_name.get(name_keys[entry.text])
        fault = _fault_of_name(entry, account)
        who = f"name {caseless(entry.text)}" if fault else account.id if account else str(entry.key)
        if account and not fault:
            line.player.CopyFrom(views.player(account, online=False))
        if who in first_lines:
            line.outcome, line.detail = "duplicate", f"The same as line {first_lines[who]}."
        elif fault:
            line.outcome, line.detail = "fault", fault
        elif who in named or (account and account.member):
            line.outcome = "member"
        else:
            line.outcome = "new" if account else "awaited"
            newcomers.append(who)
        first_lines.setdefault(who, entry.line)
    return report, newcomers


def _fault_of_name(entry: Entry, account: Account | None) -> str | None:
    if entry.key:
        return None
    if account is None:
        return "No player has this name. For someone who has not signed in yet, give their npub."
    # A look-alike may be an impostor's.
    if caseless(account.shown_name) != caseless(entry.text):
        return f"No player has exactly this name. If you mean “{account.shown_name}”, write that."
    return None
