"""Heads that were published earlier, and which the record must still hold."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from league_cli.audit.findings import Disagreement
from league_contracts.signed_notes import entry_list_tag
from league_rating.record.chain import Link
from league_rating.record.facts import Fact
from league_rating.record.tournament_facts import EntryList


@dataclass(frozen=True)
class PublishedHead:
    number: int
    hash: str
    # Worded to follow "the head that".
    origin: str
    entry_list: tuple[str, ...] | None = None


class Heads:
    def __init__(self, heads: Iterable[PublishedHead] = ()) -> None:
        self.held: set[int] = set()
        self._awaited = defaultdict[int, list[PublishedHead]](list)
        self.expect(heads)

    def expect(self, heads: Iterable[PublishedHead]) -> None:
        for head in heads:
            self._awaited[head.number].append(head)

    def check(self, link: Link, fact: Fact) -> None:
        for head in self._awaited.pop(link.number, ()):
            if head.hash != link.hash:
                raise Disagreement(
                    f"its hash is {link.hash}, but the head that {head.origin} has {head.hash}. "
                    "This entry or an earlier one has been changed since"
                )
            listed = isinstance(fact, EntryList) and entry_list_tag(fact.tournament_id, fact.keys, fact.secret_hash)
            if head.entry_list and head.entry_list != listed:
                raise Disagreement(f"it is not the entry list that {head.origin}")
            self.held.add(link.number)

    def check_end(self, length: int) -> None:
        if self._awaited:
            head = self._awaited[min(self._awaited)][0]
            raise Disagreement(
                f"It ends with entry {length}, but the head that {head.origin} is entry {head.number}. "
                "Either its end was cut off, or this download is older than that head."
            )
