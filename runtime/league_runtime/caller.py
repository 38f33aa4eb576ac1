"""On whose behalf a call is made."""

from collections.abc import Mapping
from dataclasses import dataclass

# Begins the id under which a guest plays practice games. No account has such an id.
GUEST = "guest-"


@dataclass(frozen=True, slots=True)
class Caller:
    """The player whom the gateway authenticated. `player_id` is empty for other services and for most guests."""

    player_id: str = ""
    roles: tuple[str, ...] = ()
    idempotency_key: str = ""
    # For a `handle` that creates something: the id to give it. Retries under one `Idempotency-Key` get the same.
    creation_id: str = ""

    @staticmethod
    def of(metadata: Mapping[str, str]) -> "Caller":
        roles = tuple(metadata.get("caller-roles", "").split())
        return Caller(metadata.get("caller-id", ""), roles, metadata.get("idempotency-key", ""))

    def metadata(self) -> list[tuple[str, str]]:
        pairs = [("caller-id", self.player_id), ("caller-roles", " ".join(self.roles))]
        return [pair for pair in (*pairs, ("idempotency-key", self.idempotency_key)) if pair[1]]


NOBODY = Caller()
