"""Finding and reading tournaments."""

from collections.abc import AsyncIterator

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_contracts import tournaments_pb2 as pb
from league_contracts.json_form import to_json
from league_contracts.places_pb2 import PrizeTable
from league_runtime.calendar_file import calendar_file
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.selection import Selection
from league_runtime.service import Service
from league_tournaments import roles, store, views
from league_tournaments.catalogue import FORMATS, GAMES
from league_tournaments.settings import Settings
from league_tournaments.signup import offer
from league_tournaments.signup.prize_tables import OFFERED_SHARES
from league_tournaments.tournament import ENDED

# Which tournaments, and in which order.
SPANS = {
    "": ("true", "starts_ms"),
    "upcoming": ("status IN ('sign-up', 'drawing')", "starts_ms"),
    "running": ("status = 'running'", "starts_ms"),
    "past": (f"status IN {ENDED}", "-coalesce(finished_ms, starts_ms)"),
    "draft": ("status = 'draft'", "-number"),
}
RUN_BY = "organiser_id = {0} OR director_ids @> ARRAY[{0}]"
ENTERED_BY = "id = ANY(ARRAY(SELECT tournament_id FROM entries WHERE player_ids @> ARRAY[{0}] OR captain_id = {0}))"
OFFERED = """game NOT IN (SELECT game FROM hidden_games) AND (
    cup_region IS NULL OR (game, cup_region) NOT IN (SELECT game, region FROM cup_series WHERE NOT offered))"""
# Above any seed, so that those without one come last.
UNSEEDED = 2**31 - 1
REMIND_MS = 15 * 60_000

feature = Feature[Settings]()


@feature.handle(rpc.GetTournamentCatalogue)
async def get_catalogue(service: Service[Settings], _: Caller, request: object) -> pb.TournamentCatalogue:
    hidden = await offer.hidden_games(service.db)
    return pb.TournamentCatalogue(
        formats=map(views.format_kind, FORMATS.values()),
        games=[views.game_kind(each) for each in GAMES.values() if each.id not in hidden],
        defaults=views.options(service.settings),
        prize_tables=[PrizeTable(shares_percent=each) for each in OFFERED_SHARES],
    )


@feature.handle(rpc.GetTournament)
async def get_tournament(service: Service[Settings], caller: Caller, request: pb.GetTournamentRequest) -> pb.Tournament:
    async with service.db.snapshot() as db:
        return await views.tournament(
            db, await roles.load_visible(db, request.id, caller), caller, service.clock.now_ms()
        )


@feature.handle(rpc.ListTournaments)
async def list_tournaments(
    service: Service[Settings], caller: Caller, request: pb.ListTournamentsRequest
) -> pb.ListTournamentsResponse:
    if request.when not in SPANS:
        raise Refusal(400, "`when` must be upcoming, running, past or draft. Leave it out for all.")
    page, order = Page.of(request, -HIGHEST_KEY, 0), SPANS[request.when][1]
    async with service.db.snapshot() as db:
        rows, token = await _asked_for(request, caller).page(db, page, order, "number")
        items = await views.tournaments(db, [store.tournament_of(row) for row in rows], caller, service.clock.now_ms())
        if request.player_id:
            entries = await store.entries_of_player(db, [each.id for each in items], request.player_id)
            for each in items:
                each.player_entry.CopyFrom(views.entry(entries[each.id]))
    return pb.ListTournamentsResponse(items=items, next_page_token=token)


@feature.handle(rpc.ListTournamentNames)
async def list_names(
    service: Service[Settings], caller: Caller, request: pb.ListTournamentNamesRequest
) -> pb.ListTournamentNamesResponse:
    named = _visible_to(caller, "id, name")
    named.among("id = ANY({})", list(request.ids))
    rows = await named.rows(service.db, Page(len(request.ids), (0,)), "number")
    return pb.ListTournamentNamesResponse(items=[pb.TournamentName(id=row["id"], name=row["name"]) for row in rows])


@feature.handle(rpc.ListEntries)
async def list_entries(
    service: Service[Settings], caller: Caller, request: pb.ListEntriesRequest
) -> pb.ListEntriesResponse:
    await roles.load_visible(service.db, request.id, caller)
    page = Page.of(request, 0, 0)
    found = await service.db.fetch(
        f"""SELECT * FROM entries WHERE tournament_id = $1 AND (coalesce(seed, {UNSEEDED}), number) > ($2::bigint, $3)
            ORDER BY seed, number LIMIT $4""",
        *(request.id, *page.after, page.limit),
    )
    rows, token = page.cut(found, lambda row: [row["seed"] or UNSEEDED, row["number"]])
    return pb.ListEntriesResponse(items=[views.entry(store.entrant_of(row)) for row in rows], next_page_token=token)


@feature.stream(rpc.ExportTournamentCalendar)
async def export_calendar(
    service: Service[Settings], caller: Caller, request: pb.ExportTournamentCalendarRequest
) -> AsyncIterator[HttpBody]:
    shown = await roles.load_visible(service.db, request.id, caller)
    # In time to check in.
    remind_ms = REMIND_MS
    if shown.terms.check_in_ms:
        remind_ms = shown.starts_ms - shown.closes_ms + min(shown.terms.check_in_ms, REMIND_MS)
    yield calendar_file(
        f"{service.site.public_url}/tournaments/{shown.id}",
        shown.name,
        shown.starts_ms,
        remind_ms,
        service.clock.now_ms(),
        sequence=shown.version,
        off=shown.status in ("called-off", "cancelled"),
        end_ms=shown.ends_ms,
    )


@feature.export("tournament_entries")
async def export_entries(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch(
        """SELECT e.*, t.name FROM entries e JOIN tournaments t ON t.id = tournament_id
           WHERE (player_ids @> ARRAY[$1] OR captain_id = $1) AND t.status <> 'draft' ORDER BY e.number""",
        player_id,
    ):
        entry = to_json(views.entry(store.entrant_of(row)))
        yield {"tournament_id": row["tournament_id"], "tournament_name": row["name"], **entry}


@feature.export("tournaments_run")
async def export_tournaments(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = f"SELECT * FROM tournaments WHERE {RUN_BY.format('$1')} ORDER BY number"
    for each in map(store.tournament_of, await service.db.fetch(select, player_id)):
        role = "organiser" if each.organiser_id == player_id else "director"
        yield {"id": each.id, "role": role, "status": each.status, "plan": to_json(views.plan(each))}


def _visible_to(caller: Caller, columns: str = "*") -> Selection:
    visible = Selection("tournaments", columns)
    if "admin" not in caller.roles:
        visible.where(f"status <> 'draft' OR {RUN_BY}", caller.player_id)
    return visible


def _asked_for(request: pb.ListTournamentsRequest, caller: Caller) -> Selection:
    found, (span, _) = _visible_to(caller), SPANS[request.when]
    if request.ids:
        found.among("id = ANY({})", list(request.ids))
    if request.mine:
        found.among(RUN_BY, caller.player_id)
    if request.player_id:
        found.among(ENTERED_BY, request.player_id)
    # A hidden game's tournaments, and cups that are switched off, are still found by those whom they concern.
    if not (request.ids or request.mine or request.player_id):
        found.where(OFFERED)
    # Only the tournaments that are over grow in number.
    (found.where if request.when in ("", "past") else found.among)(span)
    if request.game or request.HasField("cups"):
        found.within("game", [request.game] if request.game else list(GAMES))
        found.within("cup_region IS NOT NULL", [request.cups] if request.HasField("cups") else [False, True])
    # The past ones are listed by their end, so their order does not lead to a span of starts.
    starting = found.among if request.when == "past" else found.where
    if request.HasField("from_ms"):
        starting("starts_ms >= {}", request.from_ms)
    if request.HasField("until_ms"):
        starting("starts_ms < {}", request.until_ms)
    return found
