"""A player's own payouts and address."""

from collections.abc import AsyncIterator

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_payouts import profiles, views
from league_payouts.payments.payout import TO_PAY
from league_payouts.real_time import as_rule_ms, real_s
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.units import MINUTE_S

# Each asks every relay of the league.
CHECKS_A_MINUTE = 20
# OFFSET keeps it a lookup for each payout, where a join might read every list.
MINE = """SELECT * FROM payouts, LATERAL (SELECT listed_ms FROM lists WHERE lists.id = list_id OFFSET 0) AS list
          WHERE player_id = $1"""
NEWEST_FIRST = "ORDER BY listed_ms DESC, payouts.id DESC"

feature = Feature[Settings]()


@feature.handle(rpc.GetMyWinnings)
async def get_winnings(service: Service[Settings], caller: Caller, request: pb.GetMyWinningsRequest) -> pb.Winnings:
    page, player_id = Page.of(request, HIGHEST_KEY, ""), caller.player_id
    async with service.db.snapshot() as db:
        select = f"{MINE} AND (listed_ms, payouts.id) < ($2, $3) {NEWEST_FIRST} LIMIT $4"
        found = await db.fetch(select, player_id, *page.after, page.limit)
        rows, token = page.cut(found, lambda row: (row["listed_ms"], row["id"]))
        (totals,) = await db.fetch(
            f"""SELECT coalesce(sum(sats) FILTER (WHERE status = 'paid'), 0)::bigint AS paid_sats,
                      coalesce(sum(sats) FILTER (WHERE {TO_PAY}), 0)::bigint AS unpaid_sats
               FROM payouts WHERE player_id = $1""",
            player_id,
        )
        profile = (await profiles.views_of(db, [player_id]))[player_id]
        wanted = await db.fetchval("SELECT wanted_ms IS NOT NULL FROM profiles WHERE player_id = $1", player_id)
        return pb.Winnings(
            **totals,
            items=await views.payout_views(service, db, rows),
            next_page_token=token,
            profile=profile,
            needs_address=profile.status == "none" and bool(wanted or totals["unpaid_sats"]),
        )


@feature.handle(rpc.CheckMyAddress)
async def check_address(service: Service[Settings], caller: Caller, request: object) -> pb.ProfileAddress:
    minute = real_s() // MINUTE_S
    checks = await service.db.fetchval(
        """INSERT INTO profiles AS held (player_id, check_minute, checks) VALUES ($1, $2, 1)
           ON CONFLICT (player_id) DO UPDATE SET check_minute = $2,
               checks = CASE held.check_minute WHEN $2 THEN held.checks + 1 ELSE 1 END RETURNING checks""",
        *(caller.player_id, minute),
    )
    if checks > CHECKS_A_MINUTE:
        until_ms = as_rule_ms((minute + 1) * MINUTE_S, service.clock)
        raise Refusal(429, f"Your profile can be read {CHECKS_A_MINUTE} times a minute.", until_ms=until_ms)
    await profiles.read(service, [caller.player_id])
    return (await profiles.views_of(service.db, [caller.player_id]))[caller.player_id]


@feature.export("payouts")
async def export_payouts(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    rows = await service.db.fetch(f"{MINE} {NEWEST_FIRST}", player_id)
    for view in await views.payout_views(service, service.db, rows):
        yield view


@feature.export("profile_addresses")
async def export_address(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    if (profile := (await profiles.views_of(service.db, [player_id]))[player_id]).status != "unknown":
        yield profile
