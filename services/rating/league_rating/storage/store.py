"""Loads the part of the books that some facts touch, and saves what the fold made of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from league_rating.fold.books import Books, Seat, Sums
from league_rating.fold.score_state import Attempt
from league_rating.fold.season import Season
from league_rating.fold.state import Block, Standing
from league_rating.fold.wanted import Occurrence, Wanted, matches_wanted, rows_wanted
from league_rating.record import facts
from league_rating.record.chain import Head
from league_rating.record.entries import Entry
from league_rating.record.score_facts import MAX_TOP, ScoreSettings, TimeVerdict
from league_rating.record.terms import EloSettings, SeasonSettings
from league_rating.storage import bulk, tables
from league_rating.storage.bulk import Write, as_json
from league_rating.storage.mapping import Table
from league_rating.storage.tables import SUM_TABLES, TABLES
from league_runtime.database import Queries

HEAD = "SELECT *, (SELECT coalesce(json_agg(state ORDER BY number), '[]') FROM seasons) AS seasons FROM head"
CHANGE = bulk.columns("""holder_id game mode season:integer entry_number:bigint ordinal:integer match_id
    revision:integer at_ms:bigint score before:integer after:integer reversal:boolean""")
SET_SEASONS = f"""{bulk.insertion("seasons", bulk.columns("number:integer state:jsonb"))}
    ON CONFLICT (number) DO UPDATE SET state = excluded.state"""
SCAN_ROWS = 5_000

_seasons = msgspec.json.Decoder(list[Season]).decode


class Stored:
    """What the tables hold of some books, so that only what changes is written."""

    def __init__(self, books: Books) -> None:
        self._books = books
        self._remember()

    async def load_for(self, tx: Queries, part: Sequence[Occurrence]) -> None:
        """Adds the rows that a part of a run touches. Its earlier parts may be folded meanwhile."""
        books, known_boards = self._books, set(self._books.score_weeks)
        await self._look_up(tx, matches_wanted(part))
        await self._look_up(tx, rows_wanted(books, part))
        for key in [key for key, board in books.score_weeks.rows() if board.waiting and key not in known_boards]:
            await self._scan(tx, tables.ENTRANTS, "(game, week) = ($1, $2) AND waiting_id IS NOT NULL", *key)
        match part[0][0]:
            case facts.Restriction(player_id) if books.seasons:
                condition = "season = $1 AND player_ids::jsonb ? $2"
                await self._scan(tx, tables.RACE_GAMES, condition, len(books.seasons), player_id)
            case facts.Boundary(season, "season-end"):
                await self._scan(tx, tables.RACE_GAMES, "season = $1", season)
            case facts.ReviewClosed(season):
                await self._scan(tx, tables.BLOCKS, "season = $1", season)
            case TimeVerdict(attempt_id) if attempt := books.attempts[attempt_id]:
                await self._load_for_verdict(tx, attempt)

    def catch_up(self, entries: Sequence[Entry]) -> list[Write]:
        """The writes for all that these entries have changed. The books may change again before they are run."""
        books, writes = self._books, list[Write]()
        for name, table in TABLES.items():
            writes += table.writes(self._rows[name], getattr(books, name))
        for sums in SUM_TABLES:
            writes += sums.writes(getattr(books, sums.name))
            getattr(books, sums.name).clear()
        writes += tables.RATING_COUNTS.writes(_moves_between_ratings(self._rows["standings"], books.standings))
        writes += tables.MINERS.writes(_mined_since(self._rows["blocks"], books.blocks))
        writes += bulk.insert("rating_changes", CHANGE, _changes_in(entries))
        seasons = [(each.number, state) for each in books.seasons if (state := as_json(each)) not in self._seasons]
        writes += bulk.statement(SET_SEASONS, seasons)
        self._remember()
        return writes

    async def _load_for_verdict(self, tx: Queries, attempt: Attempt) -> None:
        """All the player's times, all who have a doubtful one, and of the others enough to fill the top."""
        await self._look_up(tx, Wanted(set, score_weeks={attempt.board}, entrants={attempt.entrant}))
        await self._scan(tx, tables.ATTEMPTS, "(game, week, player_id) = ($1, $2, $3)", *attempt.entrant)
        first = f"doubtful = '[]' AND time_ms IS NOT NULL ORDER BY time_ms, finished_ms, attempt_id LIMIT {MAX_TOP + 1}"
        for condition in ("doubtful <> '[]'", first):
            await self._scan(tx, tables.ENTRANTS, f"(game, week) = ($1, $2) AND {condition}", *attempt.board)

    async def _look_up(self, tx: Queries, wanted: Wanted) -> None:
        for name, keys in wanted.items():
            self._add(name, await TABLES[name].find(tx, keys.difference(getattr(self._books, name))))

    async def _scan(self, tx: Queries, table: Table, condition: str, *arguments: object) -> None:
        # Folding a whole season of a large league outlasts the usual limit.
        await tx.execute("SET LOCAL idle_in_transaction_session_timeout = '2min'")
        async with tx.connection() as connection:
            cursor = await connection.cursor(f"{table.select} WHERE {condition}", *arguments)
            while rows := await cursor.fetch(SCAN_ROWS):
                self._add(table.name, dict(map(table.read, rows)))

    def _add(self, name: str, rows: dict[Any, Any]) -> None:
        book = getattr(self._books, name)
        # The book's row may be newer than the table's.
        for key in rows.keys() & book.keys():
            del rows[key]
        book.update(rows)
        self._rows[name].update(rows)

    def _remember(self) -> None:
        self._rows = {name: getattr(self._books, name).copy() for name in TABLES}
        self._seasons = [as_json(each) for each in self._books.seasons]


async def read_head(db: Queries) -> tuple[Head, Books]:
    """The settings and seasons at one moment of the record, with none of the books' rows."""
    (row,) = await db.fetch(HEAD)
    elo, terms, scores = row["elo_settings"], row["season_settings"], row["score_settings"]
    books = Books(
        length=row["number"],
        elo_settings=msgspec.json.decode(elo, type=EloSettings) if elo else None,
        season_settings=msgspec.json.decode(terms, type=SeasonSettings) if terms else None,
        score_settings=msgspec.json.decode(scores, type=ScoreSettings) if scores else None,
        race_on=row["race_on"],
        seasons=_seasons(row["seasons"]),
    )
    _empty(books)
    return Head(row["number"], row["hash"], row["recorded_ms"]), books


async def read_books(db: Queries) -> Books:
    return (await read_head(db))[1]


async def load_rows(db: Queries, books: Books, wanted: Wanted) -> None:
    for name, keys in wanted.items():
        getattr(books, name).update(await TABLES[name].find(db, keys))


async def load(tx: Queries, books: Books, run: Sequence[Occurrence]) -> Stored:
    _empty(books)
    stored = Stored(books)
    await stored.load_for(tx, run)
    return stored


async def save_head(tx: Queries, head: Head, books: Books) -> None:
    await tx.execute(
        """UPDATE head SET number = $1, hash = $2, recorded_ms = $3, race_on = $4,
               elo_settings = $5, season_settings = $6, score_settings = $7""",
        *(head.number, head.hash, head.recorded_ms, books.race_on),
        *(
            as_json(each) if each else None
            for each in (books.elo_settings, books.season_settings, books.score_settings)
        ),
    )


def _empty(books: Books) -> None:
    for name in TABLES:
        setattr(books, name, getattr(books, name).unloaded())
    for sums in SUM_TABLES:
        setattr(books, sums.name, Sums[Any]())


def _changes_in(entries: Sequence[Entry]) -> list[Sequence[object]]:
    return [
        (
            *(change.holder_id, *change.ladder.key, entry.number, ordinal, fact.match_id, fact.revision),
            *(entry.recorded_ms, change.score, change.before, change.after, change.reversal),
        )
        for entry in entries
        if isinstance(fact := entry.fact, facts.Result)
        for ordinal, change in enumerate(entry.outcome.changes)
    ]


def _mined_since(
    before: Mapping[tuple[int, int], Block | None], after: Mapping[tuple[int, int], Block | None]
) -> dict[tuple[int, str], tuple[int, ...]]:
    """A winner has a row also if the block is void, so that the rows do not depend on how results were batched."""
    sums: dict[tuple[int, str], tuple[int, ...]] = {}
    for key, new in after.items():
        if new and new is not (old := before.get(key)):
            step = (not new.voided_by) - bool(old and not old.voided_by)
            for player_id in new.winner_ids:
                blocks, sats = sums.get((key[0], player_id), (0, 0))
                sums[key[0], player_id] = blocks + step, sats + step * new.reward_sats
    return sums


def _moves_between_ratings(
    before: Mapping[Seat, Standing | None], after: Mapping[Seat, Standing | None]
) -> dict[tuple[str, str, int, int], tuple[int, ...]]:
    counts = Counter[tuple[str, str, int, int]]()
    for seat, new in after.items():
        if new is not (old := before.get(seat)):
            _, game, mode, season = seat
            if old and old.results:
                counts[game, mode, season, old.rating] -= 1
            if new and new.results:
                counts[game, mode, season, new.rating] += 1
    return {key: (more,) for key, more in counts.items() if more}
