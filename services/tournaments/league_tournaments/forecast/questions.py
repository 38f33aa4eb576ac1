"""From an organiser's unfinished plan to one question for each format."""

from pydantic import ValidationError

from league_contracts.tournaments_pb2 import TournamentPlan
from league_runtime.refusal import Refusal
from league_runtime.units import DAY_MS
from league_tournaments import catalogue
from league_tournaments.forecast.estimate import Question
from league_tournaments.forecast.model import Contest
from league_tournaments.formats import engine
from league_tournaments.formats.options import Options

LONGEST_INTERVAL_DAYS = 366


def contest_of(plan: TournamentPlan) -> Contest:
    """A mode or a length of series that is left out is the game's first."""
    if not (game := catalogue.GAMES.get(plan.game)):
        raise Refusal(422, f"Choose a game that has tournaments: {', '.join(catalogue.GAMES)}.")
    modes = [mode.id for mode in game.modes]
    if modes and plan.mode not in ("", *modes):
        raise Refusal(422, f"Choose a mode of {game.name}: {', '.join(modes)}.")
    if game.best_of and plan.best_of not in (0, *game.best_of):
        raise Refusal(422, f"A series of {game.name} is best of {' or '.join(map(str, game.best_of))}.")
    if not 0 <= plan.round_interval_ms <= LONGEST_INTERVAL_DAYS * DAY_MS:
        raise Refusal(422, f"The time between rounds must be from 0 to {LONGEST_INTERVAL_DAYS} days.")
    mode = (plan.mode or modes[0]) if modes else ""
    return Contest(game.id, mode, (plan.best_of or game.best_of[0]) if game.best_of else 1)


def question(plan: TournamentPlan, format_id: str, entries: int, defaults: Options) -> Question:
    """Refuses what the format cannot play. Other formats' options are left out, so they change nothing here."""
    kind = catalogue.FORMATS[format_id]
    if entries > kind.max_entries:
        raise Refusal(422, f"{kind.name} takes at most {kind.max_entries:,} entries, not {entries:,}.")
    chosen = {field.name: value for field, value in plan.options.ListFields() if field.name in kind.options}
    try:
        options = Options(**{name: getattr(defaults, name) for name in Options.model_fields} | chosen)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal(422, f"The option {fault['loc'][0]} cannot be {fault['input']!r}. {fault['msg']}.") from None
    asked = Question(format_id, entries, options, contest_of(plan), plan.round_interval_ms)
    engine.format_of(asked.setup()).check(asked.setup())
    return asked
