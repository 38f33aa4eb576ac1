"""On whose behalf a call is made."""

from collections.abc import Collection, Mapping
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
    # On an admin's route: the others who could act instead.
    other_admin_ids: tuple[str, ...] = ()
    # The other accounts of the same person.
    linked_ids: tuple[str, ...] = ()

    @staticmethod
    def of(metadata: Mapping[str, str]) -> "Caller":
        lists = ("caller-roles", "other-admins", "caller-links")
        roles, others, linked = (tuple(metadata.get(name, "").split()) for name in lists)
        player_id, key = metadata.get("caller-id", ""), metadata.get("idempotency-key", "")
        return Caller(player_id, roles, key, other_admin_ids=others, linked_ids=linked)

    @property
    def own_ids(self) -> set[str]:
        return {self.player_id, *self.linked_ids}

    def may_rule(self, parties: Collection[str], others: Collection[str] | None = None) -> bool:
        """A party may only if all who could instead are parties too. Unless named, those are the other admins."""
        instead = self.other_admin_ids if others is None else others
        return self.own_ids.isdisjoint(parties) or self.own_ids.union(parties).issuperset(instead)

    def metadata(self) -> list[tuple[str, str]]:
        values = {
            "caller-id": self.player_id,
            "caller-roles": " ".join(self.roles),
            "idempotency-key": self.idempotency_key,
            "other-admins": " ".join(self.other_admin_ids),
            "caller-links": " ".join(self.linked_ids),
        }
        return [(name, value) for name, value in values.items() if value]


NOBODY = Caller()
