"""Finding players."""

from collections.abc import Sequence

from league_accounts import lookalikes, store, views
from league_accounts.account import Account, check_role
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.ids import PUBLIC_KEY
from league_runtime.paging import Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

# The list of who is online draws on this many of the most recently seen.
MAX_ONLINE = 2_000
# Sorts before every `list_order`.
EXACT_MATCH_ORDER = "0"
IS_MEMBER = "id = ANY(ARRAY(SELECT player_id FROM current_members))"

feature = Feature[Settings]()


class Search:
    """A query with only the conditions that were asked for, so that each combination is planned with its index."""

    def __init__(self, query: str) -> None:
        self._conditions: list[str] = []
        self._arguments: list[object] = []
        self._name_key = ""
        query = query.strip()
        if PUBLIC_KEY.fullmatch(query.lower()):
            self.where("id = {}", query.lower())
        elif name_key := lookalikes.key(query):
            self._name_key = name_key
            self.where("name_fragments @> {} AND strpos(name_key, {}) > 0", lookalikes.fragments(name_key), name_key)

    def where(self, condition: str, *arguments: object) -> None:
        self._conditions.append(condition.format(*map(self._parameter, arguments)))

    async def page(self, db: Queries, page: Page) -> tuple[list[Account], str]:
        """By name, except that the name which was asked for comes before those that only contain it."""
        matching = " AND ".join(self._conditions) or "true"
        name_key, after, limit = map(self._parameter, (self._name_key, *page.after, page.limit))
        rows = await _fetch_with_fresh_plan(
            db,
            f"""(SELECT {store.COLUMNS}, '{EXACT_MATCH_ORDER}' AS list_order FROM players
                 WHERE {matching} AND name_key = {name_key} AND {after} = '')
                UNION ALL
                (SELECT {store.COLUMNS}, list_order FROM players
                 WHERE {matching} AND name_key IS DISTINCT FROM {name_key} AND list_order > {after}
                 ORDER BY list_order LIMIT {limit})
                ORDER BY list_order LIMIT {limit}""",
            *self._arguments,
        )
        shown, token = page.cut(rows, lambda row: [row["list_order"]])
        return [store.account_of(row) for row in shown], token

    def _parameter(self, value: object) -> str:
        self._arguments.append(value)
        return f"${len(self._arguments)}"


@feature.handle(rpc.ListPlayers)
async def list_players(service: Service[Settings], _: Caller, request: pb.ListPlayersRequest) -> pb.ListPlayersResponse:
    if request.ids:
        if request.query or request.online or request.member:
            raise Refusal(400, "`ids` cannot be combined with `query`, `online` or `member`. Ask for one or the other.")
        found = await store.find(service.db, request.ids)
        accounts, token = [found[each] for each in dict.fromkeys(request.ids) if each in found], ""
    else:
        search = Search(request.query)
        search.where("name IS NOT NULL")
        if request.member:
            search.where(IS_MEMBER)
        if request.online:
            search.where("id = ANY({})", await service.live.online(MAX_ONLINE))
        accounts, token = await search.page(service.db, Page.of(request, ""))
    online = await _online(service, accounts)
    items = [views.player(account, account.id in online) for account in accounts]
    return pb.ListPlayersResponse(items=items, next_page_token=token)


@feature.handle(rpc.ListAccounts)
async def list_accounts(
    service: Service[Settings], _: Caller, request: pb.ListAccountsRequest
) -> pb.ListAccountsResponse:
    search, now_ms = Search(request.query), service.clock.now_ms()
    if request.role:
        check_role(request.role)
        search.where("roles <> '{{}}' AND {} = ANY(roles)", request.role)
    if request.member:
        search.where(IS_MEMBER)
    if request.suspended:
        search.where("suspended_from IS NOT NULL AND (suspended_until_ms > {}) IS NOT false", now_ms)
    accounts, token = await search.page(service.db, Page.of(request, ""))
    online = await _online(service, accounts)
    items = [views.private(account, now_ms, account.id in online) for account in accounts]
    return pb.ListAccountsResponse(items=items, next_page_token=token)


async def _online(service: Service[Settings], accounts: Sequence[Account]) -> set[str]:
    return await service.live.online_among([account.id for account in accounts])


async def _fetch_with_fresh_plan(db: Queries, sql: str, *arguments: object) -> list[Row]:
    """A reused plan would suit common fragments, and walk through every player in search of a rare one."""
    async with db.connection() as connection, connection.transaction():
        await connection.execute("SET LOCAL plan_cache_mode = force_custom_plan")
        return await connection.fetch(sql, *arguments)
