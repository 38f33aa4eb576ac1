"""The weekly boards and their points. Whatever the order in which times and verdicts come, the boards are the same.

The top is made of sure times alone, since a doubtful one that would enter it waits. So the top never depends on who
waits, and who waits depends only on the top's last time.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from league_contracts.score_weeks import Week
from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.score_state import Attempt, Board, BoardKey, Entrant, EntrantKey, Mark
from league_rating.record.entries import Outcome, TimeStatus
from league_rating.record.score_facts import ScoreSettings, TimeVerdict, VerifiedTime, WeekEnd

NO_TIMES = Entrant()


def attempt_of(time: VerifiedTime) -> Attempt:
    week = Week.at(time.finished_ms).id
    course = time.blocks, time.track_uid, time.author_time_ms
    return Attempt(time.game, week, time.player_id, time.time_ms, time.finished_ms, *course)


def enter_time(books: Books, time: VerifiedTime) -> Outcome | None:
    if books.attempts[time.attempt_id]:
        return None
    attempt = attempt_of(time)
    before = board_of(books, attempt.board)
    books.attempts[time.attempt_id] = attempt
    entrant = _with(books.entrants[attempt.entrant] or NO_TIMES, [(time.attempt_id, attempt)], before.terms)
    board = replace(before, attempts=before.attempts + 1, blocks=time.blocks, track_uid=time.track_uid)
    if entrant.sure == attempt.mark(time.attempt_id):
        board = _topped(board, before.top, attempt.player_id, entrant)
    # A new time can only make the top faster, which concerns nobody but those who wait.
    board = _settle(books, board, attempt.entrant, entrant, others=bool(board.waiting) and board.top != before.top)
    return _outcome(books, time.attempt_id, attempt, before, board)


def enter_verdict(books: Books, verdict: TimeVerdict) -> Outcome | None:
    if not (held := books.attempts[verdict.attempt_id]):
        raise UnfitFact("no such time was recorded before it")
    before = board_of(books, held.board)
    if verdict.verdict != "cleared":
        meant = books.attempts.of(held.entrant) if verdict.whole_week else [(verdict.attempt_id, held)]
        decided = {attempt_id: replace(each, struck=verdict.verdict == "struck") for attempt_id, each in meant}
    elif held.beats_author(before.terms):
        decided = {verdict.attempt_id: replace(held, cleared=True)}
    else:
        raise UnfitFact("the time needs no review")
    if all(each == books.attempts[attempt_id] for attempt_id, each in decided.items()):
        return None
    books.attempts.update(decided)
    attempt = decided[verdict.attempt_id]
    entrant = _with(NO_TIMES, books.attempts.of(attempt.entrant), before.terms)
    sure = [(each.sure, key[2]) for key, each in books.entrants.of(attempt.board) if each.sure]
    board = _topped(before, sure, attempt.player_id, entrant)
    board = _settle(books, board, attempt.entrant, entrant, others=board.top != before.top)
    return _outcome(books, verdict.attempt_id, attempt, before, board)


def end_week(books: Books, end: WeekEnd, at_ms: int) -> Outcome | None:
    try:
        week = Week.named(end.week)
    except ValueError:
        raise UnfitFact("its week does not begin on a Monday") from None
    if at_ms < week.ends_ms:
        raise UnfitFact("the week was not over")
    if (before := board_of(books, (end.game, end.week))).closed:
        return None
    books.score_weeks[end.game, end.week] = board = replace(before, closed=True)
    return Outcome(points=_award(books, end.game, before, board))


def board_of(books: Books, key: BoardKey) -> Board:
    return books.score_weeks[key] or Board(books.score_terms)


def status_of(attempt_id: str, attempt: Attempt, entrant: Entrant, board: Board) -> TimeStatus:
    if attempt.struck:
        return "struck"
    if attempt_id == entrant.attempt_id:
        return "best"
    mark = attempt.mark(attempt_id)
    return "waiting" if mark in entrant.doubtful and board.holds_back(mark) else "beaten"


def _with(entrant: Entrant, attempts: Iterable[tuple[str, Attempt]], terms: ScoreSettings) -> Entrant:
    sure, doubtful = entrant.sure, list(entrant.doubtful)
    for attempt_id, attempt in attempts:
        if attempt.struck:
            continue
        mark = attempt.mark(attempt_id)
        if attempt.beats_author(terms) and not attempt.cleared:
            doubtful.append(mark)
        elif sure is None or mark < sure:
            sure = mark
    return Entrant(sure, tuple(sorted(mark for mark in doubtful if sure is None or mark < sure)))


def _topped(board: Board, candidates: Iterable[tuple[Mark, str]], player_id: str, entrant: Entrant) -> Board:
    own = [(entrant.sure, player_id)] if entrant.sure else []
    top = sorted([*own, *(each for each in candidates if each[1] != player_id)])
    return replace(board, top=tuple(top[: board.terms.review_top]))


def _settle(books: Books, board: Board, key: EntrantKey, entrant: Entrant, others: bool) -> Board:
    """Decides which of this entrant's times counts and which waits, and if asked, everyone else's too."""
    in_doubt = {whose: each for whose, each in books.entrants.of(key[:2]) if each.doubtful} if others else {}
    players, waiting = board.players, board.waiting
    for whose, each in (in_doubt | {key: entrant}).items():
        old = books.entrants[whose]
        best = next((mark for mark in each.doubtful if not board.holds_back(mark)), each.sure)
        waits = each.doubtful[0].attempt_id if each.doubtful and board.holds_back(each.doubtful[0]) else None
        time_ms, finished_ms, attempt_id = best or (None, None, None)
        if (new := Entrant(each.sure, each.doubtful, time_ms, finished_ms, attempt_id, waits)) != old:
            books.entrants[whose] = new
            players += bool(best) - bool(old and old.attempt_id)
            waiting += bool(waits) - bool(old and old.waiting_id)
    books.score_weeks[key[:2]] = board = replace(board, players=players, waiting=waiting)
    return board


def _outcome(books: Books, attempt_id: str, attempt: Attempt, before: Board, board: Board) -> Outcome:
    status = status_of(attempt_id, attempt, books.entrants[attempt.entrant] or NO_TIMES, board)
    return Outcome(status=status, points=_award(books, attempt.game, before, board))


def _award(books: Books, game: str, before: Board, after: Board) -> dict[str, int] | None:
    """Takes back what the board gave, and gives what it gives now. Says who gained or lost how many points."""
    gains: dict[str, int] = {}
    if after.closed and (after.top != before.top or not before.closed):
        for sign, board in ((-1, before), (1, after)):
            for place, (_, player_id) in enumerate(board.top, 1):
                if points := board.points_at(place):
                    books.score_points.add((game, player_id), sign * points, sign, sign * (place == 1))
                    gains[player_id] = gains.get(player_id, 0) + sign * points
    return {player_id: gain for player_id, gain in gains.items() if gain} or None
