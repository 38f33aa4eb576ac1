"""From an organiser's plan to a tournament, or to all that is wrong with the plan."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, replace

from league_contracts.tournaments_pb2 import TournamentPlan
from league_runtime.plain_text import tidy
from league_runtime.rules import counted
from league_runtime.units import DAY_MS, MINUTE_S
from league_tournaments import catalogue, local_times, phases
from league_tournaments.heats import window
from league_tournaments.settings import Settings
from league_tournaments.signup import terms as terms_of
from league_tournaments.signup.faults import Faults
from league_tournaments.signup.rules import SIGN_UP
from league_tournaments.tournament import Tournament

MAX_NAME_LENGTH = 100
# A mistyped year is likelier than a plan for later.
MAX_DAYS_AHEAD = 730
MIN_WINDOW_MINUTES = 10


@dataclass(frozen=True, slots=True)
class Circumstances:
    settings: Settings
    hidden_games: Collection[str]
    now_ms: int
    # The tournament that the plan is to change, and how many have entered it.
    existing: Tournament | None = None
    entries: int = 0


def read(plan: TournamentPlan, given: Circumstances) -> Tournament:
    """A new tournament is a draft without id or organiser."""
    tournament, faults = examine(plan, given)
    if not tournament:
        raise faults.refusal()
    return tournament


def examine(plan: TournamentPlan, given: Circumstances) -> tuple[Tournament | None, Faults]:
    faults, existing = Faults(), given.existing
    name, description = tidy(plan.name), "\n".join(plan.description.strip().splitlines())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        faults.add("name", f"Give it a name of 1 to {MAX_NAME_LENGTH} characters.")
    for field, text in (("name", name), ("description", description)):
        if any(unicodedata.category(each) == "Cc" and each not in "\n\t" for each in text):
            faults.add(field, "This may not hold control characters.")
    # What has been announced can still be changed after its game was hidden.
    announced = existing.terms.game if existing and existing.status != "draft" else None
    terms = terms_of.read(plan, given.settings, set(given.hidden_games) - {announced}, faults)
    zone, closes_ms, starts_ms, ends_ms = _times(plan, given.now_ms, faults)
    if not terms:
        return None, faults
    planned = Tournament("", name, description, terms, "draft", None, zone, closes_ms, starts_ms, ends_ms)
    if existing:
        fields = ("name", "description", "terms", "time_zone", "closes_ms", "starts_ms", "ends_ms")
        planned = replace(existing, **{field: getattr(planned, field) for field in fields})
        if given.entries:
            _check_entries_still_fit(existing, planned, given.entries, faults)
    return None if faults else planned, faults


def _times(plan: TournamentPlan, now_ms: int, faults: Faults) -> tuple[str, int, int, int | None]:
    zone, at = "", dict[str, int]()
    with faults.of("time_zone"):
        zone = local_times.zone_named(plan.time_zone)
    for field in ("closes_at", "starts_at", "ends_at"):
        if zone and (text := getattr(plan, field).strip()):
            with faults.of(field):
                at[field] = local_times.read(text, zone)
    for field, at_ms in at.items():
        if at_ms <= now_ms:
            faults.add(field, f"This time has passed. It is now {local_times.in_words(now_ms, zone)}.")
        elif at_ms > now_ms + MAX_DAYS_AHEAD * DAY_MS:
            faults.add(field, f"This is more than {MAX_DAYS_AHEAD} days ahead. Check the year.")
    closes_ms = at.get("closes_at", 0)
    starts_ms, ends_ms = at.get("starts_at", closes_ms), at.get("ends_at")
    if not plan.closes_at.strip():
        faults.add("closes_at", "Say when sign-up closes.")
    if starts_ms < closes_ms:
        faults.add("starts_at", "It cannot start before sign-up closes.")
    if plan.format != "leaderboard":
        if plan.ends_at.strip():
            faults.add("ends_at", "Only a leaderboard has a set end. This format ends with its last match.")
    elif not plan.ends_at.strip():
        faults.add("ends_at", "Say when the leaderboard's window ends.")
    elif ends_ms and ends_ms < starts_ms + MIN_WINDOW_MINUTES * MINUTE_S * 1000:
        faults.add("ends_at", f"The window must end at least {MIN_WINDOW_MINUTES} minutes after it starts.")
    elif starts_ms and ends_ms and (fault := window.fault_of(window.Window(starts_ms, ends_ms), zone)):
        faults.add("ends_at", fault, "format.leaderboard")
    return zone, closes_ms, starts_ms, ends_ms


def _check_entries_still_fit(before: Tournament, after: Tournament, entries: int, faults: Faults) -> None:
    old, new = before.terms, after.terms
    sides = {catalogue.players_a_side(each.game, each.mode) for each in (old, new)}
    changed = {"game": old.game != new.game, "mode": len(sides) > 1, "entrants": old.entrants != new.entrants}
    if field := next((field for field, differs in changed.items() if differs), None):
        detail = "It has entries, which did not sign up for this. Remove them, or create another tournament."
        faults.add(field, detail, SIGN_UP.id)
    elif entries > (places := phases.capacity(after)):
        detail = f"{entries:,} have entered, and this leaves {counted(places, 'place')}. Remove some first."
        faults.add("max_entries", detail, SIGN_UP.id)
