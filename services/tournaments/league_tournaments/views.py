"""Tournaments and their entries as the API shows them."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from league_contracts import tournaments_pb2 as pb
from league_contracts.places_pb2 import PrizeTable
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_tournaments import phases, roles, store
from league_tournaments.catalogue import FormatKind, GameKind
from league_tournaments.formats.options import Options
from league_tournaments.local_times import written
from league_tournaments.tournament import Entrant, Tournament

CHOICES = tuple(field.name for field in pb.FormatOptions.DESCRIPTOR.fields)
# A whole field can share first place, and a list of tournaments must stay small.
MAX_CHAMPIONS = 16


def entry(entrant: Entrant) -> pb.TournamentEntry:
    return pb.TournamentEntry(**{name: value for name, value in asdict(entrant).items() if name != "played"})


def options(chosen: Options) -> pb.FormatOptions:
    return pb.FormatOptions(**{name: getattr(chosen, name) for name in CHOICES})


def format_kind(kind: FormatKind) -> pb.TournamentFormat:
    return pb.TournamentFormat(**asdict(kind))


def game_kind(game: GameKind) -> pb.TournamentGame:
    values = asdict(game)
    values["modes"] = [pb.TournamentGameMode(**asdict(mode), live=mode.live) for mode in game.modes]
    return pb.TournamentGame(**values)


def plan(of: Tournament) -> pb.TournamentPlan:
    terms = of.terms
    return pb.TournamentPlan(
        name=of.name,
        description=of.description,
        game=terms.game,
        mode=terms.mode,
        format=terms.format,
        entrants=terms.entrants,
        options=options(terms.options),
        best_of=terms.best_of,
        time_zone=of.time_zone,
        closes_at=written(of.closes_ms, of.time_zone),
        starts_at=written(of.starts_ms, of.time_zone),
        ends_at=written(of.ends_ms, of.time_zone) if of.ends_ms else "",
        check_in_ms=terms.check_in_ms,
        round_interval_ms=terms.round_interval_ms,
        deadlines=pb.TournamentDeadlines(**{name: ms for name, ms in asdict(terms.deadlines).items() if ms}),
        max_entries=terms.max_entries,
        late_entry=terms.late_entry,
        wait_for_start=terms.wait_for_start,
        directed=terms.directed,
        prizes=PrizeTable(**asdict(terms.prizes)),
    )


async def tournament(db: Queries, shown: Tournament, caller: Caller, now_ms: int) -> pb.Tournament:
    return (await tournaments(db, [shown], caller, now_ms))[0]


async def tournaments(db: Queries, shown: Sequence[Tournament], caller: Caller, now_ms: int) -> list[pb.Tournament]:
    ids = [each.id for each in shown]
    counts = await store.entry_counts(db, ids)
    own = await store.entries_of_player(db, ids, caller.player_id) if caller.player_id else {}
    first = await db.fetch("SELECT * FROM entries WHERE tournament_id = ANY($1) AND place = 1 ORDER BY seed", ids)
    waits = await db.fetch("SELECT tournament_id, waits_for FROM draws WHERE tournament_id = ANY($1)", ids)
    waits_for = {row["tournament_id"]: row["waits_for"] for row in waits}
    messages = []
    for each in shown:
        count, mine = counts.get(each.id, 0), own.get(each.id)
        champions = [row for row in first if row["tournament_id"] == each.id and each.status == "finished"]
        messages.append(
            pb.Tournament(
                id=each.id,
                plan=plan(each),
                status=each.status,
                organiser_id=each.organiser_id,
                director_ids=each.director_ids,
                cup=pb.CupName(**asdict(each.cup)) if each.cup else None,
                check_in_opens_ms=phases.check_in_opens_ms(each),
                closes_ms=each.closes_ms,
                starts_ms=each.starts_ms,
                ends_ms=each.ends_ms,
                finished_ms=each.finished_ms,
                entry_count=count,
                capacity=phases.capacity(each),
                awaits_start=each.awaits_start,
                paused=each.paused_since_ms is not None,
                ending_reason=each.ending_reason,
                draw_waits_for=waits_for.get(each.id) if each.status == "drawing" else None,
                champions=[entry(store.entrant_of(row)) for row in champions[:MAX_CHAMPIONS]],
                my_entry=entry(mine) if mine else None,
                actions=_actions(each, mine, count, caller, now_ms),
                places_locked=each.places_locked,
            )
        )
    return messages


def _actions(shown: Tournament, mine: Entrant | None, count: int, caller: Caller, now_ms: int) -> Iterator[str]:
    if not caller.player_id:
        return
    is_open = phases.signs_up(shown, now_ms) or phases.takes_latecomers(shown)
    if is_open and count < phases.capacity(shown) and (not mine or mine.status == "absent"):
        yield "sign-up"
    if mine and not mine.checked_in and phases.checks_in(shown, now_ms):
        yield "check-in"
    if mine and mine.captain_id == caller.player_id and phases.may_withdraw(shown, mine):
        yield "withdraw"
    if roles.organises(shown, caller):
        yield "organise"
    if roles.directs(shown, caller):
        yield "direct"
