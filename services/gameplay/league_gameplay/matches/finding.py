"""Which matches a list shows. Each kind of filter has an index of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_runtime.database import Queries
from league_runtime.paging import Page
from league_runtime.selection import Selection

# Each group has an index by player, which the matches that ended with a result stay out of.
INDEXED_BY_PLAYER = (("scheduled", "playing", "disputed"), ("aborted", "void"))
HAS_PLAYER = "jsonb_path_query_array(sides, '$[*].player_ids[*]') ? {}"


@dataclass(frozen=True)
class Wanted:
    statuses: Sequence[str]
    games: Sequence[str]
    every_game: bool
    # Empty for anyone's.
    player_id: str
    # Only with a player.
    with_practice: bool

    async def numbers(self, db: Queries, page: Page) -> list[int]:
        """Newest first, up to the page's limit."""
        if not self.player_id or self._group():
            rows = await self._matches().rows(db, page, "number", descending=True)
            return [row[0] for row in rows]
        found = await self._played(None if self.every_game else self.games).rows(
            db, page, "match_number", descending=True
        )
        if self.with_practice and not self.every_game:
            # Practice games are kept only for a while, and their participants name no game.
            practice = self._played(None)
            practice.among("player_id = {} AND game IS NULL", self.player_id)
            found += await practice.rows(db, page, "match_number", descending=True)
        return sorted((row[0] for row in found), reverse=True)[: page.limit]

    async def count_playing(self, db: Queries) -> int:
        matches = self._matches()
        # Written out, so that the planner knows how few they are.
        matches.where("status = 'playing'")
        return await matches.count(db)

    def _group(self) -> Sequence[str]:
        return next((group for group in INDEXED_BY_PLAYER if set(self.statuses) <= set(group)), ())

    def _matches(self) -> Selection:
        matches = Selection("matches", "number")
        matches.within("status", self.statuses)
        matches.within("game", self.games)
        if self.player_id:
            matches.among(f"status IN {tuple(self._group())} AND {HAS_PLAYER}", self.player_id)
        if not self.with_practice:
            matches.where("kind <> 'practice'")
        return matches

    def _played(self, games: Sequence[str] | None) -> Selection:
        played = Selection("participants", "match_number")
        played.within("player_id", [self.player_id])
        if games is not None:
            played.within("game", games)
        played.where(
            """SELECT status = ANY({}) AND game = ANY({}) AND (kind <> 'practice' OR {})
               FROM matches WHERE number = match_number""",
            *(self.statuses, self.games, self.with_practice),
        )
        return played
