"""The rules that an organiser has chosen, with the league's defaults for the rest."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, replace
from typing import Literal

from pydantic import ValidationError

from league_contracts.offer import OFFER_ID
from league_contracts.tournaments_pb2 import TournamentPlan
from league_runtime.rules import duration
from league_runtime.units import DAY_S, MINUTE_S
from league_tournaments import catalogue
from league_tournaments.catalogue import FORMATS, GAMES, FormatKind, GameKind
from league_tournaments.deadline_settings import LONGEST_S, SHORTEST_S, DeadlineSettings
from league_tournaments.formats import engine
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Setup
from league_tournaments.settings import Settings
from league_tournaments.signup import prize_tables
from league_tournaments.signup.faults import Faults
from league_tournaments.signup.rules import CONTROL, LATE_ENTRY_ID
from league_tournaments.tournament import Deadlines, Terms

CHECK_IN_S = (MINUTE_S, 7 * DAY_S)
ROUND_INTERVAL_S = (5 * MINUTE_S, 30 * DAY_S)


def read(plan: TournamentPlan, settings: Settings, hidden_games: Collection[str], faults: Faults) -> Terms | None:
    """None if the game, mode or format is at fault, on which all else depends."""
    game, kind = GAMES.get(plan.game), FORMATS.get(plan.format)
    if not game:
        faults.add("game", f"Choose a game: {_either(each for each in GAMES if each not in hidden_games)}.")
    elif game.id in hidden_games:
        faults.add("game", f"This league does not offer {game.name}. An admin can switch it on.", OFFER_ID)
    elif plan.mode not in (modes := [each.id for each in game.modes] or [""]):
        faults.add("mode", f"Choose a mode of {game.name}: {_either(modes)}." if game.modes else "Leave this empty.")
    if not kind:
        faults.add("format", f"Choose a format: {_either(game.formats if game else FORMATS)}.")
    elif game and kind.id not in game.formats:
        faults.add("format", f"{kind.name} does not suit {game.name}. Choose {_either(game.formats)}.")
    if not game or not kind or faults.keys() & {"game", "mode", "format"}:
        return None
    options = _options(plan, game, kind, settings, faults)
    terms = Terms(
        game=game.id,
        mode=plan.mode,
        format=kind.id,
        entrants=_entrants(plan, faults),
        options=options,
        max_entries=plan.max_entries or (kind.id == "clones" and options.slots) or kind.max_entries,
        best_of=_best_of(plan, game, faults),
        check_in_ms=plan.check_in_ms,
        round_interval_ms=plan.round_interval_ms,
        late_entry=plan.late_entry,
        wait_for_start=plan.wait_for_start,
        directed=plan.directed,
    )
    with faults.of("prizes"):
        terms = replace(terms, prizes=prize_tables.read(plan.prizes))
    terms = replace(terms, deadlines=_deadlines(plan, default_deadlines(terms, settings), faults))
    _check_field(terms, kind, faults)
    _check_pace(terms, game, faults)
    _check_switches(terms, kind, faults)
    return terms


def default_options(settings: Options) -> Options:
    return Options(**{name: getattr(settings, name) for name in Options.model_fields})


def default_deadlines(terms: Terms, settings: DeadlineSettings) -> Deadlines:
    kind = catalogue.kind_of(terms.game)
    if terms.directed or kind not in ("refereed", "room"):
        return Deadlines()
    if kind == "refereed":
        live = catalogue.is_live(terms.mode)
        return Deadlines(first_move_ms=1000 * (settings.first_move_s if live else settings.correspondence_first_move_s))
    one_day = catalogue.is_one_day(terms)
    return Deadlines(
        no_show_ms=1000 * (settings.one_day_no_show_s if one_day else settings.series_no_show_s),
        report_ms=1000 * settings.series_report_s,
        answer_ms=1000 * (settings.one_day_answer_s if one_day else settings.series_answer_s),
    )


def _entrants(plan: TournamentPlan, faults: Faults) -> Literal["players", "lineups", "mixed"]:
    if catalogue.players_a_side(plan.game, plan.mode) == 1:
        if plan.entrants not in ("", "players"):
            faults.add("entrants", "This is not played in teams, so the entrants are `players`.")
        return "players"
    if plan.entrants not in ("", "lineups", "mixed"):
        faults.add("entrants", f"{plan.mode} is played in teams: `lineups` of clans, or `mixed` teams that are drawn.")
    return "mixed" if plan.entrants == "mixed" else "lineups"


def _best_of(plan: TournamentPlan, game: GameKind, faults: Faults) -> int:
    lengths = game.best_of or (1,)
    if plan.best_of and plan.best_of not in lengths:
        detail = f"A series of {game.name} is best of {_either(lengths)}."
        faults.add("best_of", detail if game.best_of else f"{game.name} is not played in series.")
    return plan.best_of or lengths[0]


def _options(plan: TournamentPlan, game: GameKind, kind: FormatKind, settings: Settings, faults: Faults) -> Options:
    """Ignores what the format does not read, which a form may still hold from another."""
    options = default_options(settings)
    given = {field.name: value for field, value in plan.options.ListFields()}
    for name in (each for each in kind.options if each in given and game.kind != "lobby"):
        try:
            options = Options(**options.model_dump() | {name: given[name]})
        except ValidationError as error:
            faults.add(f"options.{name}", f"{error.errors()[0]['msg'].replace('Input should', 'This must')}.")
    return options


def _deadlines(plan: TournamentPlan, defaults: Deadlines, faults: Faults) -> Deadlines:
    given = {field.name: ms for field, ms in plan.deadlines.ListFields()}
    chosen = {name: given.get(name, ms) for name, ms in asdict(defaults).items() if ms}
    for name, ms in chosen.items():
        _check_span(f"deadlines.{name}", ms, (SHORTEST_S, LONGEST_S), faults)
    deadlines = Deadlines(**chosen)
    if 0 < deadlines.report_ms <= deadlines.no_show_ms:
        faults.add("deadlines.report_ms", "The report would be due before a side has to appear. Allow it more time.")
    return deadlines


def _check_field(terms: Terms, kind: FormatKind, faults: Faults) -> None:
    most, options = terms.max_entries, terms.options
    if not 2 <= most <= kind.max_entries:
        faults.add("max_entries", f"{kind.name} takes from 2 to {kind.max_entries:,} entries.")
        return
    # Whatever works for the largest field works for a smaller one.
    with faults.of(
        {"two-stage": "options.group_advance", "free-for-all": "options.heat_advance"}.get(kind.id, "max_entries")
    ):
        setup = Setup(terms.format, terms.game, most, options, lot_seed="")
        engine.format_of(setup).check(setup)
    if kind.id == "swiss" and options.rounds > (possible := most - 1 + most % 2):
        detail = f"With {most} entries, everyone has met everyone after round {possible}. Choose fewer rounds."
        faults.add("options.rounds", detail, "format.swiss")


def _check_pace(terms: Terms, game: GameKind, faults: Faults) -> None:
    if terms.check_in_ms:
        _check_span("check_in_ms", terms.check_in_ms, CHECK_IN_S, faults, CONTROL.id)
    if not (interval_ms := terms.round_interval_ms):
        return
    if game.kind == "lobby" or terms.format == "leaderboard":
        faults.add("round_interval_ms", "This tournament has a single round, so there is no time between rounds.")
    _check_span("round_interval_ms", interval_ms, ROUND_INTERVAL_S, faults)
    if interval_ms <= (wait_ms := max(terms.deadlines.first_move_ms, terms.deadlines.no_show_ms)):
        detail = f"A round must last longer than the {duration(wait_ms / 1000)} that a side has to appear."
        faults.add("round_interval_ms", detail)


def _check_switches(terms: Terms, kind: FormatKind, faults: Faults) -> None:
    if terms.late_entry and not kind.takes_late_entries:
        faults.add("late_entry", "Only a Swiss or a knockout has room for latecomers.", LATE_ENTRY_ID)
    if terms.late_entry and terms.entrants == "mixed":
        faults.add("late_entry", "Mixed teams are made by the draw, so nobody can join them later.", LATE_ENTRY_ID)
    if terms.directed and kind.id == "leaderboard":
        faults.add("directed", "A leaderboard takes the times that the league has verified. Nobody enters them.")
    if terms.wait_for_start and kind.id == "leaderboard":
        faults.add("wait_for_start", "A leaderboard's window opens at its start time, and waits for nobody.")


def _check_span(field: str, ms: int, bounds_s: tuple[int, int], faults: Faults, rule: str | None = None) -> None:
    least_s, most_s = bounds_s
    if not 1000 * least_s <= ms <= 1000 * most_s:
        faults.add(field, f"This must be from {duration(least_s)} to {duration(most_s)}.", rule)


def _either(choices: Iterable[object]) -> str:
    *others, last = [*map(str, choices)] or ["none is on offer"]
    return f"{', '.join(others)} or {last}" if others else last
