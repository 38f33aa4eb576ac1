"""Creating, changing and closing a tournament. Whoever calls these holds its row, and has checked who may."""

from dataclasses import replace

from league_runtime.feature import Feature
from league_runtime.step import Timer
from league_runtime.transaction import Transaction
from league_tournaments import catalogue, phases, store
from league_tournaments.draw import drawing
from league_tournaments.settings import Settings
from league_tournaments.signup import hooks, notices
from league_tournaments.tournament import Tournament

CLOSE_TIMER, CHECK_IN_TIMER = "sign-up-close", "sign-up-check-in"
LEAST_ENTRIES = 2

feature = Feature[Settings]()


async def create(tx: Transaction[Settings], tournament: Tournament) -> Tournament:
    """As a draft, or with its sign-up open."""
    _set_timers(tx, None, tournament)
    return await store.save(tx, None, tournament)


async def revise(tx: Transaction[Settings], before: Tournament, after: Tournament) -> Tournament:
    """Stores any change up to the close, such as opening a draft, and tells the entries what concerns them."""
    _set_timers(tx, before, after)
    entrants = await store.entrants(tx, after.id)
    if before.status == "draft":
        notices.tell(tx, after, entrants, "added")
    elif (before.closes_ms, before.starts_ms, before.ends_ms) != (after.closes_ms, after.starts_ms, after.ends_ms):
        notices.tell(tx, after, entrants, "moved")
    if before.status == "draft" or not before.terms.prizes.pot_sats:
        notices.entered_for_prize(tx, after, entrants)
    return await store.save(tx, before, after)


async def close(tx: Transaction[Settings], before: Tournament) -> Tournament:
    """Ends sign-up, early if need be. Then the draw begins, or the tournament is called off."""
    now_ms, entrants = tx.at.now_ms, await store.entrants(tx, before.id)
    after = phases.closed_at(before, now_ms)
    absent = [each for each in entrants if after.terms.check_in_ms and not each.checked_in]
    present = [each for each in entrants if not after.terms.check_in_ms or each.checked_in]
    for hook in hooks.AT_CLOSE:
        after = await hook(tx, after, len(present))
    if after.closes_ms > now_ms:
        return await revise(tx, before, after)
    await store.save_entrants(tx, after.id, (replace(each, status="absent") for each in absent))
    notices.tell(tx, after, absent, "absent")
    if len(present) < (needed := LEAST_ENTRIES * catalogue.team_size(after.terms)):
        who = "lineups" if after.terms.entrants == "lineups" else "players"
        reason = f"It needed {needed} {who}, and {len(present) or 'none'} {'checked in' if absent else 'entered'}."
        after = replace(after, status="called-off", finished_ms=now_ms, ending_reason=reason)
        notices.tell(tx, after, present, "called-off")
    else:
        after = replace(after, status="drawing")
        await drawing.begin(tx, after, present)
    _set_timers(tx, before, after)
    return await store.save(tx, before, after)


@feature.timer(CLOSE_TIMER)
async def close_on_time(tx: Transaction[Settings], tournament_id: str) -> None:
    tournament = await store.find(tx, tournament_id, lock=True)
    if tournament and tournament.status == "sign-up" and tournament.closes_ms <= tx.at.now_ms:
        await close(tx, tournament)


@feature.timer(CHECK_IN_TIMER)
async def open_check_in(tx: Transaction[Settings], tournament_id: str) -> None:
    tournament = await store.find(tx, tournament_id, lock=True)
    if tournament and phases.checks_in(tournament, tx.at.now_ms):
        awaited = [each for each in await store.entrants(tx, tournament_id) if not each.checked_in]
        notices.tell(tx, tournament, awaited, "check-in")
        tx.hint(f"tournament:{tournament_id}", "tournament")


def _set_timers(tx: Transaction[Settings], before: Tournament | None, after: Tournament) -> None:
    # Only when the times change, so that a corrected description does not call everyone to check in again.
    if (due := _due(after)) != _due(before):
        for kind, due_ms in zip((CHECK_IN_TIMER, CLOSE_TIMER), due, strict=True):
            tx.set_timer(Timer(kind, after.id, due_ms))


def _due(tournament: Tournament | None) -> tuple[int | None, int | None]:
    if not tournament or tournament.status != "sign-up":
        return None, None
    return phases.check_in_opens_ms(tournament), tournament.closes_ms
