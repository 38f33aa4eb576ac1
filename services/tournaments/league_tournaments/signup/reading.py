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
from league_runtime.paging import Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_tournaments import roles, store, views
from league_tournaments.catalogue import FORMATS, GAMES
from league_tournaments.settings import Settings
from league_tournaments.signup import offer
from league_tournaments.signup.prize_tables import OFFERED_SHARES
from league_tournaments.tournament import ENDED, Status

BY_START = "starts_ms"
# Which statuses, and in which order.
SPANS: dict[str, tuple[tuple[Status, ...], str]] = {
    "": (("draft", "sign-up", "drawing", "running", *ENDED), BY_START),
    "upcoming": (("sign-up", "drawing"), BY_START),
    "running": (("running",), BY_START),
    "past": (ENDED, "-coalesce(finished_ms, starts_ms)"),
    "draft": (("draft",), "-number"),
}
# A hidden game's tournaments, and cups that are switched off, are still found by those whom they concern.
LIST = """
    SELECT *, {order} AS position
    FROM tournaments, LATERAL (SELECT organiser_id = $1 OR $1 = ANY(director_ids)) AS m (mine)
    WHERE status = ANY($2) AND (status <> 'draft' OR mine OR $3) AND (mine OR NOT $4) AND $5 IN ('', game)
        AND (id = ANY($13) OR $13 = '{{}}')
        AND ($4 OR $6 <> '' OR $13 <> '{{}}' OR game NOT IN (SELECT game FROM hidden_games) AND NOT EXISTS (
            SELECT FROM cup_series s WHERE (s.game, s.region) = (tournaments.game, cup_region) AND NOT offered))
        AND ($6 = '' OR id IN (SELECT tournament_id FROM entries WHERE player_ids @> ARRAY[$6] OR captain_id = $6))
        AND (cup_region IS NOT NULL) = coalesce($7, cup_region IS NOT NULL)
        AND starts_ms >= coalesce($8::bigint, starts_ms) AND (starts_ms < $9) IS NOT false
        AND ({order}, number) > ($10, $11)
    ORDER BY position, number LIMIT $12"""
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
    (statuses, order), page, asked = SPANS[request.when], Page.of(request, -(2**62), 0), to_json(request)
    async with service.db.snapshot() as db:
        found = await db.fetch(
            LIST.format(order=order),
            *(caller.player_id, statuses, "admin" in caller.roles, request.mine, request.game, request.player_id),
            *(asked["cups"], asked["from_ms"], asked["until_ms"], *page.after, page.limit, list(request.ids)),
        )
        rows, token = page.cut(found, lambda row: [row["position"], row["number"]])
        items = await views.tournaments(db, [store.tournament_of(row) for row in rows], caller, service.clock.now_ms())
        if request.player_id:
            entries = await store.entries_of_player(db, [each.id for each in items], request.player_id)
            for each in items:
                each.player_entry.CopyFrom(views.entry(entries[each.id]))
    return pb.ListTournamentsResponse(items=items, next_page_token=token)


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
    select = "SELECT * FROM tournaments WHERE organiser_id = $1 OR $1 = ANY(director_ids) ORDER BY number"
    for each in map(store.tournament_of, await service.db.fetch(select, player_id)):
        role = "organiser" if each.organiser_id == player_id else "director"
        yield {"id": each.id, "role": role, "status": each.status, "plan": to_json(views.plan(each))}
