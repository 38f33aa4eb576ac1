"""Keeps one cup on for each game and region that is offered."""

from dataclasses import replace

from league_contracts import rpc
from league_contracts.accounts_pb2 import Offer
from league_contracts.cups_pb2 import CupSeries, ListCupsRequest, ListCupsResponse
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.paging import page_of
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.catalogue import GAMES
from league_tournaments.conduct import ending
from league_tournaments.conduct import hooks as play_hooks
from league_tournaments.cups import calendar, cup
from league_tournaments.formats.classic.limits import LOBBY_GAME
from league_tournaments.settings import Settings
from league_tournaments.signup import hooks, lifecycle
from league_tournaments.signup.terms import default_deadlines, default_options
from league_tournaments.tournament import ENDED, CupName, Terms, Tournament

TEND = "cup-series"
SWITCHED_OFF = "The league no longer offers this cup."

feature = Feature[Settings]()


@feature.handle(rpc.ListCups)
async def list_cups(service: Service[Settings], _: Caller, request: ListCupsRequest) -> ListCupsResponse:
    rows = {(row["game"], row["region"]): row for row in await service.db.fetch("SELECT * FROM cup_series")}
    listed = [
        CupSeries(
            game=game,
            game_name=GAMES[game].name,
            mode=cup.MODES[game],
            region=region,
            time_zone=service.settings.cup_regions[region],
            offered=row["offered"],
            tournament_id=row["tournament_id"] if row["opens_ms"] is None else None,
            opens_ms=row["opens_ms"] if row["offered"] else None,
        )
        for game, region in _configured(service.settings)
        if (row := rows.get((game, region))) and (row["offered"] or request.include_hidden)
    ]
    items, token = page_of(request, listed)
    return ListCupsResponse(items=items, next_page_token=token)


@feature.rule_values()
async def days_and_regions(service: Service[Settings]) -> dict[str, str]:
    days = [f"{_title(game)} on {day}" for game, day in service.settings.cup_days.items()]
    regions = [f"{region.upper()} ({zone})" for region, zone in service.settings.cup_regions.items()]
    return {"cup_day_list": ", ".join(days) or "none", "cup_region_list": ", ".join(regions) or "none"}


@hooks.after_offer
async def follow_offer(tx: Transaction[Settings], offer: Offer) -> None:
    hidden_games = {*offer.hidden_games, *offer.hidden_cups}
    known = {(row["game"], row["region"]) for row in await tx.fetch("SELECT game, region FROM cup_series")}
    configured = _configured(tx.settings)
    for game, region in sorted(known.union(configured)):
        offered = (game, region) in configured and game not in hidden_games and region not in offer.hidden_regions
        await tx.execute(
            """INSERT INTO cup_series (game, region, offered) VALUES ($1, $2, $3)
               ON CONFLICT (game, region) DO UPDATE SET offered = $3""",
            *(game, region, offered),
        )
        tx.set_timer(Timer(TEND, f"{game}:{region}", tx.at.now_ms))


@play_hooks.ended.add
async def tend_soon(tx: Transaction[Settings], tournament: Tournament) -> None:
    if tournament.cup:
        tx.set_timer(Timer(TEND, f"{tournament.terms.game}:{tournament.cup.region}", tx.at.now_ms))


@feature.timer(TEND)
async def tend(tx: Transaction[Settings], key: str) -> None:
    game, region = key.split(":")
    select = "SELECT * FROM cup_series WHERE (game, region) = ($1, $2)"
    [unlocked] = await tx.fetch(select, game, region)
    latest = await store.find(tx, unlocked["tournament_id"] or "", lock=True)
    [series] = await tx.fetch(f"{select} FOR UPDATE", game, region)
    if series["tournament_id"] != unlocked["tournament_id"]:
        # Another copy has just done it.
        return
    offered = series["offered"] and (game, region) in _configured(tx.settings)
    if latest and latest.status == "sign-up" and not offered:
        latest = await ending.cancel(tx, latest, SWITCHED_OFF)
    opens_ms = await _after(tx, latest) if latest else series["opens_ms"]
    if offered and opens_ms is not None and opens_ms <= tx.at.now_ms:
        opened = await lifecycle.create(tx, await _next_cup(tx, game, region))
        update = "UPDATE cup_series SET tournament_id = $3, extended = false WHERE (game, region) = ($1, $2)"
        await tx.execute(update, game, region, opened.id)
        opens_ms = None
    await tx.execute("UPDATE cup_series SET opens_ms = $3 WHERE (game, region) = ($1, $2)", game, region, opens_ms)
    tx.set_timer(Timer(TEND, key, opens_ms if offered else None))
    tx.hint("tournaments", "list")


async def _after(tx: Transaction[Settings], latest: Tournament) -> int | None:
    """When its successor may open, if it has ended. One that nobody entered is deleted, and frees its number."""
    if latest.status not in ENDED:
        return None
    if not await store.entrants(tx, latest.id):
        await tx.execute("DELETE FROM tournaments WHERE id = $1", latest.id)
    # Whoever switches a cup on again expects to see one.
    pause_ms = 0 if latest.ending_reason == SWITCHED_OFF else tx.settings.cup_pause_s * 1000
    return (latest.finished_ms or tx.at.now_ms) + pause_ms


async def _next_cup(tx: Transaction[Settings], game: str, region: str) -> Tournament:
    settings, zone = tx.settings, tx.settings.cup_regions[region]
    select = "SELECT coalesce(max(cup_number), 0) + 1 FROM tournaments WHERE (game, cup_region) = ($1, $2)"
    number = await tx.fetchval(select, game, region)
    starts_ms = calendar.first_start_ms(
        cup.weekdays(settings)[game], zone, tx.at.now_ms + settings.cup_notice_s * 1000, settings
    )
    # The close decides the real format.
    form = "free-for-all" if game == LOBBY_GAME else "round-robin"
    terms = Terms(game, cup.MODES[game], form, "players", default_options(settings), settings.cup_first_places)
    if GAMES[game].kind == "refereed":
        terms = replace(terms, deadlines=default_deadlines(terms, settings))
    name = f"{GAMES[game].name} Cup {region.upper()} #{number}"
    return Tournament(
        new_id(), name, "", terms, "sign-up", None, zone, starts_ms, starts_ms, cup=CupName(region, number)
    )


def _configured(settings: Settings) -> list[tuple[str, str]]:
    return [(game, region) for game in settings.cup_days for region in settings.cup_regions]


def _title(game: str) -> str:
    return f"{GAMES[game].name} ({cup.MODES[game]})" if cup.MODES[game] else GAMES[game].name
