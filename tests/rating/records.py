"""Facts and records for tests, built without a server."""

from league_rating import chain
from league_rating.entries import EloSettings, Result, Side
from league_rating.fold import Books

ANN, BOB, CAT, DAN = (digit * 64 for digit in "abcd")
RULEBOOK = EloSettings(start=1000, k=32, provisional_k=40, provisional_results=5, scale=400)
PLACES = {"1-0": (1, 2), "0-1": (2, 1), "1/2-1/2": (1, 1), "aborted": (None, None), "void": (None, None)}


def result(match_id, outcome="1-0", white=ANN, black=BOB, revision=1, **fields):
    """By default a resignation after the first moves, or for a later revision a ruling."""
    usual = {
        "game": "chess",
        "mode": "blitz",
        "kind": "casual",
        "status": outcome if outcome in ("aborted", "void") else "finished",
        "reason": "resignation" if revision == 1 else "ruling",
        "forfeit": False,
        "started_ms": 1_000,
        "finished_ms": 2_000,
        "moves": ("e2e4", "e7e5"),
        "setup": {},
    }
    sides = tuple(Side(player_ids=(p,), place=place) for p, place in zip((white, black), PLACES[outcome], strict=True))
    return Result(match_id=match_id, revision=revision, **{"sides": sides} | usual | fields)


def record_of(*facts):
    """The links that the service would store."""
    books, head, links = Books(), chain.Head(), []
    for now_ms, fact in enumerate((RULEBOOK, *facts), 5_000):
        if (outcome := books.enter(fact)) is not None:
            head, _, link = chain.extend(head, fact, outcome, now_ms, now_ms)
            links.append(link)
    return links
