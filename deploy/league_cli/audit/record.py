"""Checks a record entry by entry: the chain, the games and every outcome."""

from collections.abc import Collection, Iterable
from itertools import zip_longest

import msgspec
import orjson

from league_cli.audit import expected
from league_cli.audit.block_source import BlockSource
from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.games import check_game
from league_cli.audit.heads import Heads, PublishedHead
from league_cli.audit.matches import Matches, check_time
from league_cli.audit.prizes import Prizes, name_of
from league_cli.audit.reports import check_report
from league_cli.audit.teams import Teams
from league_cli.audit.tournaments import Tournaments
from league_contracts.room_games import ROOM_GAMES
from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.entering import enter
from league_rating.record.chain import Head, Link, canonical, hash_of
from league_rating.record.entries import (
    RULES_VERSION,
    Change,
    Entry,
    Outcome,
    version_for,
)
from league_rating.record.facts import Admission, OwnRuling, Result, ReviewClosed
from league_rating.record.payout_facts import PayoutFact
from league_rating.record.score_facts import TimeVerdict, VerifiedTime
from league_rating.record.tournament_facts import Draw, FinalPlaces, TournamentFact


class Auditor:
    def __init__(
        self,
        heads: Iterable[PublishedHead] = (),
        blocks: BlockSource | None = None,
        known_doubles: Collection[str] = (),
    ) -> None:
        self.heads, self.blocks = Heads(heads), blocks
        self.head = Head()
        self.books = Books()
        self.reported: set[str] = set()
        self.own_rulings = 0
        self.own_verdicts = 0
        # Of each Blockfill run, by its id.
        self.replay_hashes: dict[str, str | None] = {}
        self.runs_replayed = 0
        self.tournaments = Tournaments()
        self.prizes = Prizes(self.tournaments.courses, known_doubles)
        self._matches = Matches()
        self._teams = Teams()

    def check(self, link: Link) -> None:
        """Takes the next entry, or raises at the first thing about it that disagrees."""
        place = f"Entry {self.head.number + 1}"
        try:
            entry = self._chained(link)
            if isinstance(entry.fact, Result):
                place += f" (match {entry.fact.match_id})"
                self._matches.check(entry.fact, entry.occurred_ms)
                if entry.fact.game in ROOM_GAMES:
                    check_report(entry.fact)
                    self.reported.add(entry.fact.match_id)
                else:
                    check_game(entry.fact)
                self.tournaments.games.note(entry.fact)
            elif isinstance(entry.fact, TournamentFact):
                place += f" (tournament {entry.fact.tournament_id})"
                self.tournaments.check(entry.fact, entry.occurred_ms, entry.recorded_ms)
                if self.blocks and isinstance(entry.fact, Draw):
                    self.blocks.check(entry.fact)
                elif isinstance(entry.fact, FinalPlaces):
                    self.prizes.check_paid_in(entry.fact.tournament_id)
            elif isinstance(entry.fact, PayoutFact):
                place += f" ({name_of(entry.fact.prize)})"
                self.prizes.check(entry.fact)
            elif isinstance(entry.fact, OwnRuling):
                self.own_rulings += 1
            elif isinstance(entry.fact, VerifiedTime) and entry.fact.game == "blockfill":
                self.replay_hashes[entry.fact.attempt_id] = entry.fact.replay_hash
            elif isinstance(entry.fact, TimeVerdict):
                self.own_verdicts += entry.fact.own and entry.fact.verdict != "struck"
            elif isinstance(entry.fact, Admission):
                self._matches.admit(entry.fact, entry.occurred_ms)
            self.tournaments.games.check_overdue(entry.recorded_ms)
            self._teams.note(entry.fact, entry.recorded_ms)
            _compare(entry.outcome, enter(self.books, entry.fact, entry.occurred_ms))
            if isinstance(entry.fact, ReviewClosed):
                miners = expected.miners(entry.fact.season, self.books)
                self.prizes.season_totals[entry.fact.season] = {each.player_id: each.sats for each in miners}
            self.heads.check(link, entry.fact)
        except (Disagreement, UnfitFact) as fault:
            raise Disagreement(f"{place}: {fault}.") from None
        except ArithmeticError:
            raise Disagreement(f"{place}: its ratings are too far apart to compute.") from None
        self.head = Head(link.number, link.hash, entry.recorded_ms)

    def _chained(self, link: Link) -> Entry:
        if link.number != self.head.number + 1:
            raise Disagreement(f"it is missing, and entry {link.number} stands in its place")
        if link.previous_hash != self.head.hash:
            raise Disagreement("its previous_hash is not the hash of the entry before it")
        if link.hash != hash_of(link.previous_hash, link.body):
            raise Disagreement("its hash is not that of its body")
        entry = _entry_in(link)
        if entry.number != link.number:
            raise Disagreement(f"its body is that of entry {entry.number}")
        if entry.recorded_ms < self.head.recorded_ms:
            raise Disagreement("it was recorded earlier than the entry before it")
        check_time(entry)
        return entry


def _entry_in(link: Link) -> Entry:
    try:
        value = orjson.loads(link.body)
        is_canonical = canonical(value) == link.body
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        raise Disagreement("its body is not JSON") from None
    # Otherwise a key that stands twice could tell two readers different things.
    if not is_canonical:
        raise Disagreement("its body is not canonical JSON")
    match value:
        case {"fact": dict(fact)}:
            known = version_for(fact.get("type"), fact.get("game"))
        case _:
            known = RULES_VERSION
    if isinstance(value, dict) and (version := value.get("rules", known)) != known:
        raise Unreadable(
            f"Entry {link.number} follows version {version!r:.20} of the rules, and this release knows version "
            f"{known} of them. Audit with the league's own release."
        )
    try:
        return msgspec.json.decode(link.body, type=Entry)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Disagreement(f"its body is not an entry ({error!s:.300})") from None


def _compare(recorded: Outcome, computed: Outcome | None) -> None:
    if computed is None:
        raise Disagreement("it repeats what the record already held, or is not what was due next")
    if recorded.kind != computed.kind:
        raise Disagreement(f"it settles the kind as {recorded.kind}, but the rules give {computed.kind}")
    for stated, due in zip_longest(recorded.changes, computed.changes):
        if stated != due:
            raise Disagreement(f"it records {_worded(stated)}, but the rules give {_worded(due)}")
    for name in Outcome.__struct_fields__:
        if (stated := getattr(recorded, name)) != (due := getattr(computed, name)):
            raise Disagreement(f"it records the `{name}` {canonical(stated):.300}, but the rules give {canonical(due)}")


def _worded(change: Change | None) -> str:
    if change is None:
        return "no further change"
    what = f"a reversed {change.score}" if change.reversal else f"a {change.score}"
    ladder = f"{change.ladder.kind} {change.ladder.game} {change.ladder.mode}"
    return f"{what} that takes {change.holder_id} from {change.before} to {change.after} in {ladder}"
