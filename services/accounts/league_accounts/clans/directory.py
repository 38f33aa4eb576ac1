"""Finding and reading clans and lineups."""

from collections.abc import Sequence

from league_accounts import lookalikes
from league_accounts import store as accounts
from league_accounts.clans import store, views
from league_accounts.settings import Settings
from league_contracts import clans_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.paging import Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

# What a list shows of the clan `c`, without loading its members.
SUMMARY = """c.id, c.name, c.tag, c.description, c.founded_ms, c.disbanded_ms, c.locked,
    (SELECT player_id FROM clan_members WHERE clan_id = c.id AND role = 'owner') AS owner_id,
    (SELECT count(*) FROM clan_members WHERE clan_id = c.id) AS member_count"""

feature = Feature[Settings]()


@feature.handle(rpc.GetClan)
async def get_clan(service: Service[Settings], _: Caller, request: pb.GetClanRequest) -> pb.ClanDetail:
    clan = await store.load(service.db, request.id)
    return views.detail(clan, await store.hidden_games(service.db), service.settings)


@feature.handle(rpc.ListClans)
async def list_clans(service: Service[Settings], _: Caller, request: pb.ListClansRequest) -> pb.ListClansResponse:
    if request.ids:
        if request.query or request.disbanded:
            raise Refusal(400, "`ids` cannot be combined with `query` or `disbanded`. Ask for one or the other.")
        rows = await service.db.fetch(
            f"SELECT {SUMMARY} FROM clans c WHERE id = ANY($1) ORDER BY array_position($1, id)", list(request.ids)
        )
        return pb.ListClansResponse(items=map(_summary, rows))
    page, query = Page.of(request, "", ""), request.query.strip()
    found = await service.db.fetch(
        f"""SELECT {SUMMARY}, list_order FROM (
                SELECT * FROM clans, concat((name_key <> $1 AND tag <> $2)::int, name_order) AS list_order
                WHERE (disbanded_ms IS NOT NULL) = $3 AND (strpos(name_key, $1) > 0 OR starts_with(tag, $2))
                    AND (list_order, id) > ($4, $5)
                ORDER BY list_order, id LIMIT $6
            ) c ORDER BY list_order, id""",
        *(lookalikes.key(query), query.strip("[]").upper() or query, request.disbanded, *page.after, page.limit),
    )
    shown, token = page.cut(found, lambda row: [row["list_order"], row["id"]])
    return pb.ListClansResponse(items=map(_summary, shown), next_page_token=token)


@feature.handle(rpc.GetPlayerClan)
async def get_player_clan(service: Service[Settings], _: Caller, request: pb.GetPlayerClanRequest) -> pb.ClanMembership:
    await accounts.load(service.db, request.id)
    return (await _memberships(service.db, [request.id]))[0]


@feature.handle(rpc.ListClanMemberships)
async def list_memberships(
    service: Service[Settings], _: Caller, request: pb.ListClanMembershipsRequest
) -> pb.ListClanMembershipsResponse:
    return pb.ListClanMembershipsResponse(items=await _memberships(service.db, request.player_ids))


@feature.handle(rpc.ListLineups)
async def list_lineups(service: Service[Settings], _: Caller, request: pb.ListLineupsRequest) -> pb.ListLineupsResponse:
    rows = await service.db.fetch("SELECT DISTINCT clan_id FROM lineups WHERE id = ANY($1)", list(request.ids))
    clans = await store.find(service.db, [row["clan_id"] for row in rows])
    found = {lineup.id: (clan, lineup) for clan in clans for lineup in clan.lineups}
    items = [views.lineup(*found[each]) for each in dict.fromkeys(request.ids) if each in found]
    return pb.ListLineupsResponse(items=items)


async def _memberships(db: Queries, player_ids: Sequence[str]) -> list[pb.ClanMembership]:
    rows = await db.fetch(
        f"""SELECT m.player_id, m.role, {SUMMARY} FROM clan_members m JOIN clans c ON c.id = m.clan_id
            WHERE m.player_id = ANY($1)""",
        list(player_ids),
    )
    found = {
        row["player_id"]: pb.ClanMembership(player_id=row["player_id"], clan=_summary(row), role=row["role"])
        for row in rows
    }
    return [found.get(each, pb.ClanMembership(player_id=each)) for each in dict.fromkeys(player_ids)]


def _summary(row: Row) -> pb.Clan:
    return pb.Clan(**{field.name: row[field.name] for field in pb.Clan.DESCRIPTOR.fields})
