"""Submitted runs, between their rows and their messages."""

import orjson

from league_contracts import blockfill_pb2 as pb
from league_replay_verifier.blockfill.engine import Handling, Replay
from league_replay_verifier.blockfill.runs import time_ms
from league_runtime.database import Row
from league_runtime.refusal import Refusal

PLAIN = ("id", "player_id", "status", "week", "submitted_ms", "ticks", "engine", "seed", "blocks")
WITHOUT_INPUTS = ", ".join((*PLAIN, "rule", "detail", "handling", "keys", "replay_hash"))


def replay_of(row: Row) -> Replay:
    return Replay(row["engine"], row["seed"], row["blocks"], Handling(**orjson.loads(row["handling"])), row["inputs"])


def message_of(row: Row) -> pb.Run:
    return pb.Run(
        **{column: row[column] for column in PLAIN},
        problem=Refusal(422, row["detail"], rule=row["rule"]).problem() if row["rule"] else None,
        time_ms=time_ms(row["ticks"]),
        handling=pb.Handling(**orjson.loads(row["handling"])),
        keys=[pb.KeyBinding(**each) for each in orjson.loads(row["keys"])],
        inputs=row.get("inputs") or "",
    )
