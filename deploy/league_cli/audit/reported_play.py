"""Puts a tournament's entries in the record together again as the `Play` that its format works on."""

from dataclasses import dataclass, field

from msgspec.structs import asdict

from league_contracts.places_pb2 import PrizeTable
from league_payouts.lists.splitting import prizes_of
from league_rating.record import tournament_facts as facts
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import (
    Departure,
    Game,
    Latecomer,
    Lot,
    Pairing,
    Play,
    Result,
    Setup,
    Spot,
    Verdict,
)


@dataclass
class Parts:
    """What has been reported since the tournament's last places."""

    secret: str = ""
    lots: list[facts.Lot] = field(default_factory=list)
    rosters: list[facts.Roster] = field(default_factory=list)
    pairings: list[facts.Pairing] = field(default_factory=list)


def sats_by_place(table: facts.PrizeTable) -> list[int]:
    return prizes_of(PrizeTable(**asdict(table)))


def play_of(listed: facts.EntryList, draw: facts.Draw, parts: Parts, final: facts.FinalPlaces) -> Play:
    setup = Setup(
        format=listed.format,
        game=listed.game,
        entries=len(listed.keys) // listed.team_size,
        options=Options.model_validate(listed.options),
        lot_seed=f"{draw.block_hash}:{parts.secret}",
        prizes=tuple(sats_by_place(listed.prizes)),
    )
    return Play(
        setup,
        tuple(map(_pairing, parts.pairings)),
        tuple(Lot(**asdict(lot)) for lot in parts.lots),
        tuple(Departure(**asdict(each)) for each in final.departures),
        tuple(Latecomer(**asdict(each)) for each in final.latecomers),
    )


def _pairing(pairing: facts.Pairing) -> Pairing:
    games = (
        Game(game.entries, Result(**asdict(game.result)) if game.result else None, game.carried)
        for game in pairing.games
    )
    spot = Spot(**asdict(pairing.spot), name="")
    return Pairing(spot, pairing.entries, tuple(games), Verdict(pairing.places, pairing.how), pairing.stake)
