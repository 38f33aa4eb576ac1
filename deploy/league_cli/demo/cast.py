"""Who the bots are, and the paces at which they play."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Persona:
    name: str
    # By how many centipawns it may misjudge a move. This is what spreads the ladder.
    sloppiness: int


@dataclass(frozen=True)
class Pace:
    least_s: float
    most_s: float
    depth: int
    # A persona's sloppiness is multiplied by this.
    haste: int
    # The deficit in centipawns at which it gives up; None plays on to mate.
    resigns_at: int | None


# People like to deliver the mate.
AGAINST_A_PERSON = Pace(0.6, 2.0, depth=2, haste=1, resigns_at=None)
FOR_SPECTATORS = Pace(1.5, 5.0, depth=2, haste=1, resigns_at=800)
FOR_THE_LADDER = Pace(0.02, 0.04, depth=1, haste=3, resigns_at=400)

_NAMES = (
    "Nonce Nadia",
    "Merkle Max",
    "Halving Hana",
    "Mempool Milo",
    "Taproot Tess",
    "Genesis Gus",
    "Lightning Lena",
    "Hodl Hugo",
    "Schnorr Sara",
    "Coinbase Carl",
    "Timelock Tara",
    "Segwit Sven",
    "Multisig Mia",
    "Orphan Otto",
    "Cold Key Cleo",
    "Dusty Dario",
    "Full Node Fay",
    "Pleb Pablo",
    "Seed Phrase Sam",
    "Relay Rita",
)
CAST = tuple(Persona(f"{name} (bot)", 10 + 5 * number) for number, name in enumerate(_NAMES))
_TEAM_NAMES = ("Rook Rosa", "Pawn Piet", "Castle Kim", "Gambit Gil", "Bishop Bea", "Knight Nils")
TEAM_CAST = tuple(Persona(f"{name} (bot)", 20 + 15 * number) for number, name in enumerate(_TEAM_NAMES))
_CONTESTANTS = ("Swiss Silke", "Bracket Bo", "Seeded Suki", "Tiebreak Tom", "Buchholz Ben", "Finalist Fina")
TOURNAMENT_CAST = tuple(Persona(f"{name} (bot)", 20 + 15 * number) for number, name in enumerate(_CONTESTANTS))
# The first keeps a table open for people, and the others play at one to watch.
_CONQUERORS = ("Host Hanna", "Fiat Finn", "Gold Greta", "Maxi Max", "Printer Pia")
TABLE_CAST = tuple(Persona(f"{name} (bot)", 20 + 15 * number) for number, name in enumerate(_CONQUERORS))
