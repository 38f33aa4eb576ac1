"""All that is wrong with a form, so that it can be shown at once and beside each field."""

from collections.abc import Iterator
from contextlib import contextmanager

from league_runtime.refusal import Refusal


class Faults(dict[str, Refusal]):
    """The first fault of each field."""

    def add(self, field: str, detail: str, rule: str | None = None) -> None:
        self.setdefault(field, Refusal(400, detail, rule=rule))

    @contextmanager
    def of(self, field: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.add(field, refusal.detail, refusal.rule)

    def refusal(self) -> Refusal:
        detail = " ".join(f"`{field}`: {fault.detail}" for field, fault in self.items())
        return Refusal(400, detail, rule=next(iter(self.values())).rule)
