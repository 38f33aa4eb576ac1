"""Checks that each team result is what its boards add up to."""

from league_cli.audit.findings import Disagreement
from league_rating.record.facts import TEAM_MATCH, Result, TeamResult
from league_runtime.units import DAY_MS

# Both leave gameplay at about the same time, so a board that takes longer was never played.
BOARDS_DUE_MS = DAY_MS


class Teams:
    """A team result and its boards may be recorded in any order, so it is checked with the last of them."""

    def __init__(self) -> None:
        # By match and revision: how far the first mover came out ahead, or None for a void board.
        self._leads: dict[tuple[str, int], int | None] = {}
        # With when each was recorded, oldest first.
        self._unchecked: dict[TeamResult, int] = {}

    def note(self, fact: object, recorded_ms: int) -> None:
        for team, since_ms in self._unchecked.items():
            if recorded_ms - since_ms > BOARDS_DUE_MS and not (isinstance(fact, Result) and fact.origin == TEAM_MATCH):
                raise Disagreement(f"team match {team.match_id} counts a board that is still not in the record")
        if isinstance(fact, TeamResult):
            self._unchecked[fact] = recorded_ms
        elif isinstance(fact, Result) and fact.origin == TEAM_MATCH:
            first, second = (side.place for side in fact.sides[:2])
            self._leads[fact.match_id, fact.revision] = second - first if first and second else None
        else:
            return
        for team in [each for each in self._unchecked if self._leads.keys() >= set(each.boards)]:
            del self._unchecked[team]
            self._check(team)

    def _check(self, team: TeamResult) -> None:
        if team.forfeit:
            if team.boards or not team.winner_id:
                raise Disagreement(f"the forfeited team match {team.match_id} must have a winner and no boards")
            return
        # The challenger moves first on every other board.
        leads = [
            lead * (-1) ** index for index, board in enumerate(team.boards) if (lead := self._leads[board]) is not None
        ]
        due = "finished" if leads else "void", team.clan_ids[sum(leads) < 0] if sum(leads) else None
        if (team.status, team.winner_id) != due:
            raise Disagreement(f"the result of team match {team.match_id} is not what its boards add up to")
