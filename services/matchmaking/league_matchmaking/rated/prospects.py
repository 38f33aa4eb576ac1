"""Why a match that is asked for as rated would be casual (`elo.no-season`, `season.pair-limit`)."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_contracts.common_pb2 import Problem
from league_matchmaking import rules
from league_runtime.refusal import Refusal

NO_SEASON = Refusal(409, "While no season is running, all matches are casual.", rule=rules.NO_SEASON_ID).problem()
LIMIT_REACHED = "These opponents have had their rated matches for the day on this ladder. A further match is casual."


@dataclass(frozen=True, slots=True)
class PairLimit:
    """Two players who have used up their rated matches of the day on a ladder."""

    game: str
    mode: str
    first_id: str
    second_id: str
    until_ms: int


@dataclass(frozen=True)
class Prospects:
    season_runs: bool
    limits: Sequence[PairLimit] = ()

    def why_casual(self, game: str, mode: str, player_ids: set[str]) -> Problem | None:
        if not self.season_runs:
            return NO_SEASON
        for limit in self.limits:
            if (limit.game, limit.mode, {limit.first_id, limit.second_id}) == (game, mode, player_ids):
                return Refusal(409, LIMIT_REACHED, rule=rules.PAIR_LIMIT_ID, until_ms=limit.until_ms).problem()
        return None
