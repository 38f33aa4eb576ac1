"""Who has played with whom, as gameplay reports it."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from league_accounts.settings import Settings
from league_contracts.gameplay_pb2 import MatchResult
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.consume_batch(MatchResult)
async def note_results(tx: Transaction[Settings], results: Sequence[MatchResult]) -> None:
    """One statement a batch, which locks no account: every result of the league passes through here."""
    latest = {result.match_id: result for result in sorted(results, key=lambda result: result.revision)}
    rows = [
        (player_id, other_id, result.match_id, result.revision, result.status == "finished", forfeit)
        for result in latest.values()
        for player_id, other_id, forfeit in meetings_in(result)
    ]
    if not rows:
        return
    await tx.execute(
        """INSERT INTO meetings
           SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::integer[], $5::boolean[], $6::boolean[])
           ON CONFLICT (player_id, other_id, match_id) DO UPDATE
           SET revision = excluded.revision, finished = excluded.finished, forfeit = excluded.forfeit
           WHERE meetings.revision < excluded.revision""",
        *zip(*rows, strict=True),
    )
    for player_id, other_id, *_ in rows:
        if other_id:
            tx.hint(f"me:{player_id}", "trust")


def meetings_in(result: MatchResult) -> Iterator[tuple[str, str, bool]]:
    """Each pair, and whether a forfeit cut their meeting short. At a table, the others play on after one."""
    if any(side.bot for side in result.sides):
        return
    forfeits = {player_id: result.forfeit or side.forfeit for side in result.sides for player_id in side.player_ids}
    if result.kind == "casual":
        yield from ((one, other, forfeits[one] or forfeits[other]) for one, other in permutations(forfeits, 2))
    else:
        yield from ((player_id, "", forfeit) for player_id, forfeit in forfeits.items())
