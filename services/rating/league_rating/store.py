"""The books in PostgreSQL. However large a batch is, each table is read and written at most once for it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from league_rating.chain import Head, Link
from league_rating.elo import Standing
from league_rating.entries import Admission, Change, EloSettings, Entry, Fact, Ladder, NewAccount, Result
from league_rating.fold import Books, Held, Seat, scores_of
from league_runtime.database import Queries, Row

LADDER = "game, mode, kind, season"
LADDER_TYPES = "text text text integer"


async def lock_and_load(tx: Queries, facts: Sequence[Fact]) -> tuple[Head, Books]:
    """Makes this transaction the one writer, and loads the part of the books that these facts touch."""
    (head,) = await tx.fetch("SELECT * FROM head FOR UPDATE")
    books = Books(elo=EloSettings.model_validate_json(head["elo"]) if head["elo"] else None)
    if players := [fact.player_id for fact in facts if isinstance(fact, NewAccount)]:
        rows = await tx.fetch("SELECT player_id FROM accounts WHERE player_id = ANY($1)", players)
        books.accounts = {row["player_id"] for row in rows}
    if matches := [fact.match_id for fact in facts if isinstance(fact, Admission)]:
        rows = await tx.fetch("SELECT match_id, kind FROM admissions WHERE match_id = ANY($1)", matches)
        books.admissions = {row["match_id"]: row["kind"] for row in rows}
    if results := [fact for fact in facts if isinstance(fact, Result)]:
        books.results = await _load_held(tx, [result.match_id for result in results])
        seats = {seat for result in results for seat in scores_of(result)}
        seats |= {(change.ladder, change.holder_id) for held in books.results.values() for change in held.changes}
        books.standings = await _load_standings(tx, seats)
    return Head(head["number"], head["hash"], head["recorded_ms"]), books


async def save_chain(tx: Queries, links: Sequence[Link], head: Head, elo: EloSettings | None) -> None:
    rows = [(link.number, link.body, link.previous_hash, link.hash) for link in links]
    await _insert(tx, "record (number, body, previous_hash, hash)", "bigint text text text", rows)
    update = "UPDATE head SET number = $1, hash = $2, recorded_ms = $3, elo = $4"
    await tx.execute(update, head.number, head.hash, head.recorded_ms, elo.model_dump_json() if elo else None)


async def save_outcomes(tx: Queries, entries: Sequence[Entry]) -> None:
    accounts, admissions, results = [], [], {}
    changes: list[tuple[object, ...]] = []
    for entry in entries:
        match fact := entry.fact:
            case NewAccount():
                accounts.append((fact.player_id, entry.number))
            case Admission():
                admissions.append((fact.match_id, entry.outcome.kind, entry.number))
            case Result():
                results[fact.match_id] = (fact.match_id, fact.revision, entry.number)
                cause = (fact.match_id, fact.revision, entry.recorded_ms)
                changes += [
                    (entry.number, ordinal, *cause, c.holder_id, *c.ladder.key, c.score, c.before, c.after, c.reversal)
                    for ordinal, c in enumerate(entry.outcome.changes)
                ]
    await _insert(tx, "accounts (player_id, entry_number)", "text bigint", accounts)
    await _insert(tx, "admissions (match_id, kind, entry_number)", "text text bigint", admissions)
    await _insert(
        tx,
        "results (match_id, revision, entry_number)",
        "text integer bigint",
        results.values(),
        "ON CONFLICT (match_id) DO UPDATE SET revision = excluded.revision, entry_number = excluded.entry_number",
    )
    await _insert(
        tx,
        f"""rating_changes (entry_number, ordinal, match_id, revision, at_ms, holder_id, {LADDER},
                            score, before, after, reversal)""",
        f"bigint integer text integer bigint text {LADDER_TYPES} text integer integer boolean",
        changes,
    )


async def save_standings(tx: Queries, before: Mapping[Seat, Standing], after: Mapping[Seat, Standing]) -> None:
    rows, counts = [], Counter[tuple[Ladder, int]]()
    for (ladder, holder_id), new in after.items():
        if (old := before.get((ladder, holder_id))) != new:
            rows.append((holder_id, *ladder.key, new.rating, new.wins, new.draws, new.losses))
            if old and old.results:
                counts[ladder, old.rating] -= 1
            if new.results:
                counts[ladder, new.rating] += 1
    await _insert(
        tx,
        f"standings (holder_id, {LADDER}, rating, wins, draws, losses)",
        f"text {LADDER_TYPES} integer integer integer integer",
        rows,
        f"""ON CONFLICT (holder_id, {LADDER}) DO UPDATE
            SET rating = excluded.rating, wins = excluded.wins, draws = excluded.draws, losses = excluded.losses""",
    )
    await _insert(
        tx,
        f"rating_counts ({LADDER}, rating, holders)",
        f"{LADDER_TYPES} integer integer",
        [(*ladder.key, rating, more) for (ladder, rating), more in counts.items() if more],
        f"ON CONFLICT ({LADDER}, rating) DO UPDATE SET holders = rating_counts.holders + excluded.holders",
    )


async def _load_held(tx: Queries, match_ids: Sequence[str]) -> dict[str, Held]:
    rows = await tx.fetch("SELECT * FROM results WHERE match_id = ANY($1)", match_ids)
    changes = defaultdict[str, list[Change]](list)
    if rows:
        select = "SELECT * FROM rating_changes WHERE entry_number = ANY($1) AND NOT reversal ORDER BY ordinal"
        for row in await tx.fetch(select, [row["entry_number"] for row in rows]):
            fields = {name: row[name] for name in ("holder_id", "score", "before", "after")}
            changes[row["match_id"]].append(Change(ladder=_ladder_of(row), **fields))
    return {row["match_id"]: Held(row["revision"], tuple(changes[row["match_id"]])) for row in rows}


async def _load_standings(tx: Queries, seats: Collection[Seat]) -> dict[Seat, Standing]:
    if not seats:
        return {}
    # LIMIT keeps each seat an index lookup, whatever the planner believed of the table when it was small.
    rows = await tx.fetch(
        f"""SELECT found.* FROM {_unnest(f"text {LADDER_TYPES}")} AS seat (holder_id, {LADDER}), LATERAL (
                SELECT * FROM standings
                WHERE (holder_id, {LADDER}) = (seat.holder_id, seat.game, seat.mode, seat.kind, seat.season) LIMIT 1
            ) AS found""",
        *zip(*((holder_id, *ladder.key) for ladder, holder_id in seats), strict=True),
    )
    return {
        (_ladder_of(row), row["holder_id"]): Standing(row["rating"], row["wins"], row["draws"], row["losses"])
        for row in rows
    }


def _ladder_of(row: Row) -> Ladder:
    return Ladder(game=row["game"], mode=row["mode"], kind=row["kind"], season=row["season"])


async def _insert(tx: Queries, into: str, types: str, rows: Collection[Sequence[object]], clause: str = "") -> None:
    if rows:
        await tx.execute(f"INSERT INTO {into} SELECT * FROM {_unnest(types)} {clause}", *zip(*rows, strict=True))


def _unnest(types: str) -> str:
    """Rows from one array parameter for each column."""
    return f"unnest({', '.join(f'${number}::{kind}[]' for number, kind in enumerate(types.split(), 1))})"
