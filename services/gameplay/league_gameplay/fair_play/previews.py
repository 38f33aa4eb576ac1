"""What an admin is shown before voiding many results."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence

from league_contracts import fair_play_pb2 as pb
from league_gameplay.matches.notices import outcome_of
from league_gameplay.matches.record import MatchRecord


def kind_counts(kinds: Iterable[str]) -> list[pb.KindCount]:
    return [pb.KindCount(kind=kind, count=count) for kind, count in sorted(Counter(kinds).items())]


def digest_of(records: Sequence[MatchRecord]) -> str:
    """It changes with each result that is added, dropped or corrected."""
    return hashlib.sha256(" ".join(sorted(f"{each.id}:{each.revision}" for each in records)).encode()).hexdigest()


def previewed(record: MatchRecord, player_id: str) -> pb.PreviewedResult:
    side = record.side_of(player_id) or 0
    return pb.PreviewedResult(
        match_id=record.id,
        game=record.game,
        mode=record.mode,
        kind=record.kind,
        outcome=outcome_of(record, side),
        opponent_ids=[other for other in record.players if record.side_of(other) != side],
        finished_ms=record.finished_ms or 0,
    )
