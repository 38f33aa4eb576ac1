"""Records of tournaments and prizes, made by the services' own code but without a server, and a forger for them."""

import hashlib
import json
from dataclasses import asdict, replace

from typer.testing import CliRunner

from league_cli.main import build_app
from league_cli.stand_ins.blocks import BITS, TARGET, hash_of
from league_contracts import record_pb2 as pb
from league_rating.record import reports, translating
from league_rating.record import tournament_facts as facts
from league_rating.record.payout_facts import Approval, Prize, Receipt
from league_tournaments.draw import order
from league_tournaments.draw.headers import Header
from league_tournaments.formats import engine
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Setup
from league_tournaments.record import events
from league_tournaments.tournament import Entrant, Prizes, Terms, Tournament
from tests.cli.test_audit import rehashed
from tests.rating.records import player
from tests.support.formats import play_out

SECRET = "5e" * 32
FACTS = {**reports.PLAIN, pb.EntryListClosed: facts.EntryList, pb.PlacesSettled: facts.FinalPlaces}


def easy_block(number):
    start = bytes([number]) * 72 + BITS.to_bytes(4, "little")
    tries = (start + nonce.to_bytes(4, "little") for nonce in range(2**32))
    return Header(next(each for each in tries if int(hash_of(each), 16) <= TARGET).hex())


BLOCK = easy_block(1)


class Held:
    """A tournament `t` that has been drawn. `held[seed]` is that entry's first player."""

    def __init__(self, form, keys, game="chess", mode="blitz", prizes=Prizes(), block=BLOCK, left=(), **options):  # noqa: B008
        entrants, size = ("mixed", int(mode[0])) if mode in ("2v2", "3v3") else ("players", 1)
        terms = Terms(game, mode, form, entrants, Options(**options), 4096, late_entry=True, prizes=prizes)
        self.tournament = Tournament("t", "Ann's Open", "Free text", terms, "finished", None, "UTC", 0, 0)
        keys = [player(number) for number in range(1, keys + 1)]
        drawn = order.drawn_order(block.hash, keys)
        entries = [Entrant(k, k, (k,), 0, "withdrawn" if n in left else "entered") for n, k in enumerate(drawn, 1)]
        self.seeded = [each for each in order.seeded(entries, size) if each.seed]
        self.events = [
            events.entry_list(self.tournament, keys, SECRET, 0),
            events.draw("t", keys, 1_000, block, entries if size > 1 else self.seeded, 0),
        ]
        setup = Setup(form, game, len(self.seeded), terms.options, f"{block.hash}:{SECRET}", prizes.by_place)
        self.play = engine.begin(setup)

    def __getitem__(self, seed):
        return self.seeded[seed - 1].player_ids[0]

    def finish(self, play=None, sources=None):
        """By default the better seed wins every game."""
        self.play = play = play or play_out(self.play)
        places = {row.entry: row.place for row in engine.overview(play).standings.rows}
        late = [Entrant("", player(9_000 + n), (player(9_000 + n),), 0, seed=n) for n in play.entries]
        self.seeded = [replace(e, place=places[e.seed]) for e in [*self.seeded, *late[len(self.seeded) :]]]
        self.events += events.finish(self._revised(), play, self.seeded, sources or {}, 0)
        return self

    def disqualify(self, seed):
        self.seeded[seed - 1] = replace(self.seeded[seed - 1], status="disqualified")
        self.events.append(events.places(self._revised(), self.seeded, 0))
        return self

    @property
    def facts(self):
        return [translating.reported(event, FACTS[type(event)]) for event in self.events]

    def prize(self, seed, sats, revision=1):
        return Prize(self[seed], sats, "t", revision)

    def _revised(self):
        self.tournament = replace(self.tournament, places_revision=self.tournament.places_revision + 1)
        return self.tournament


def receipt(prize, number=1):
    preimage = bytes([number]) * 32
    return Receipt(prize, hashlib.sha256(preimage).hexdigest(), preimage.hex())


def paid(prize, number=1):
    return Approval(prize), receipt(prize, number)


def forged(links, kind, change, holding=""):
    """`change` edits the first entry of that kind and with that text, and then the whole chain is hashed anew."""
    entries = [json.loads(link["body"] if isinstance(link, dict) else link.body) for link in links]
    before = json.dumps(entries)
    change(next(each for each in entries if each["fact"]["type"] == kind and holding in json.dumps(each)))
    assert json.dumps(entries) != before
    return rehashed([json.dumps(each, sort_keys=True, separators=(",", ":")) for each in entries])


def setting(path, value):
    """A change for `forged`, such as `setting("fact.prize.sats", 7)`. A function gets the old value."""

    def change(entry):
        *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
        for part in parents:
            entry = entry[part]
        entry[last] = value(entry[last] if isinstance(last, int) else entry.get(last)) if callable(value) else value

    return change


def audit_file(folder, links, *options):
    path = folder / "record.jsonl"
    path.write_text("".join(json.dumps(each if isinstance(each, dict) else asdict(each)) + "\n" for each in links))
    return CliRunner().invoke(build_app("audit"), ["audit", str(path), *map(str, options)])
