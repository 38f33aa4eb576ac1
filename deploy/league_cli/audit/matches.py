"""Checks that the entries about one match fit each other, and that their times are possible."""

import hashlib

from msgspec.structs import replace

from league_cli.audit.findings import Disagreement
from league_rating.record.chain import canonical
from league_rating.record.entries import Entry
from league_rating.record.facts import (
    AccountLink,
    Admission,
    BlockZero,
    Boundary,
    NewAccount,
    OwnRuling,
    RaceSwitch,
    Report,
    Result,
    TeamResult,
)
from league_rating.record.score_facts import VerifiedTime, WeekEnd
from league_runtime.units import MINUTE_MS

# How far the clocks of a league's processes may differ.
SKEW_MS = 5 * MINUTE_MS
# They can be recorded long after they occurred, as after an outage.
MAY_BE_LATE = (
    VerifiedTime,
    WeekEnd,
    Result,
    TeamResult,
    NewAccount,
    RaceSwitch,
    BlockZero,
    Boundary,
    OwnRuling,
    AccountLink,
)


def check_time(entry: Entry) -> None:
    if entry.occurred_ms > entry.recorded_ms + SKEW_MS:
        raise Disagreement("it was recorded before it occurred")
    if entry.occurred_ms < entry.recorded_ms - SKEW_MS and not isinstance(entry.fact, (MAY_BE_LATE, Report)):
        raise Disagreement("it is dated back")
    if isinstance(entry.fact, VerifiedTime) and entry.fact.finished_ms != entry.occurred_ms:
        raise Disagreement("its time does not fit the attempt's finish")


class Matches:
    def __init__(self) -> None:
        self._admitted: dict[str, tuple[bytes, int]] = {}
        self._as_played: dict[str, bytes] = {}

    def admit(self, admission: Admission, at_ms: int) -> None:
        self._admitted.setdefault(admission.match_id, (_pairing(admission), at_ms))

    def check(self, result: Result, at_ms: int) -> None:
        pairing, admitted_ms = self._admitted.get(result.match_id, (None, result.finished_ms))
        if pairing and pairing != _pairing(result):
            raise Disagreement("its game, mode or sides are not those that were admitted")
        if result.status != "aborted" and result.finished_ms < admitted_ms - SKEW_MS:
            raise Disagreement("it ended before it was admitted")
        if at_ms < result.finished_ms - SKEW_MS or (result.revision == 1 and at_ms > result.finished_ms + SKEW_MS):
            raise Disagreement("its time does not fit the end of the match")
        # Without what a ruling may change. All else about a match is the same in each revision.
        sides = tuple(replace(side, place=None) for side in result.sides)
        as_played = _digest(replace(result, revision=1, status="void", reason=None, forfeit=False, sides=sides))
        if self._as_played.setdefault(result.match_id, as_played) != as_played:
            raise Disagreement("its players, moves or terms are not those of the match's earlier revision")


def _pairing(match: Admission | Result) -> bytes:
    return _digest([match.game, match.mode, [(side.lineup_id or side.player_ids, side.team) for side in match.sides]])


def _digest(value: object) -> bytes:
    return hashlib.sha256(canonical(value).encode()).digest()
