"""The rules of the classic formats."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
EVERY, CLASSIC, LOBBIES = "Tournaments", "Classic formats", "Lobby tournaments"

TOO_FEW = RULES.rule(
    "tournament.too-few",
    EVERY,
    "With fewer than 2 entries a tournament is called off, and with 2 it is one match, except that the survival "
    "formats play by their own rules. Where a format gives no order, entries rank by stage and round reached, and "
    "equals share the place.",
)
RULES.rule(
    "tournament.both-missing",
    EVERY,
    "If both sides are missing, a knockout advances the higher seed; in Swiss and round robin both lose. A side is "
    "missing if it neither moved nor opened the board.",
)
RULES.rule(
    "tournament.disqualified",
    EVERY,
    "An entry that loses {disqualifying_no_shows} matches by not appearing is disqualified, and its open matches go "
    "to its opponents.",
)
RULES.rule(
    "tournament.chess-draw",
    EVERY,
    "In a chess knockout a draw brings a replay with swapped colours, {replays} at most; then the higher seed "
    "advances. The same goes for morris, checkers and Blockspace.",
)
RULES.rule(
    "tournament.blockli-pair",
    EVERY,
    "A Blockli pairing is two games with swapped colours. In Swiss and round robin 1:1 is a draw.",
)
RULES.rule(
    "tournament.blockli-decider",
    EVERY,
    "In a Blockli knockout, 1:1 brings a third game. If that is drawn too, the tournament's own setting decides: the "
    "race count of its final position (if level, the higher seed), or replays as in chess.",
)
RULES.rule(
    "tournament.blockli-groups",
    EVERY,
    "For a Blockli round robin or group, the organiser chooses one game a pairing or two, and whether two count as "
    "one pairing or separately (win 1, draw ½). The page states both choices under “Pairings”.",
)
SINGLE_ELIMINATION = RULES.rule(
    "format.single-elimination",
    CLASSIC,
    "A single elimination has standard seeding, byes to the top seeds, and an optional match for third place. Entries "
    "that go out in the same round share a place.",
)
DOUBLE_ELIMINATION = RULES.rule(
    "format.double-elimination",
    CLASSIC,
    "In a double elimination two losses eliminate. Drops into the lower bracket are ordered to put off rematches. The "
    "grand final is replayed if the lower bracket's winner takes it (an option turns that off).",
)
ROUND_ROBIN = RULES.rule(
    "format.round-robin",
    CLASSIC,
    "In a round robin everyone meets everyone, once (or up to 3 times), with first moves balanced. Win 1, draw ½. "
    "Ties: results among the tied, games won, game difference, seed.",
)
SWISS = RULES.rule(
    "format.swiss",
    CLASSIC,
    "A Swiss has ⌈log₂ entries⌉ rounds unless set. Equal scores meet, top half against bottom half. There is no "
    "rematch and no second bye while any pairing without one exists; first moves are balanced, never three in a row "
    "where avoidable. The bye, worth 1, goes to the lowest entry that has had none. Ties: median Buchholz, results "
    "among the tied, games won, seed. In a small field, no round is paired so that a later one becomes impossible.",
)
TWO_STAGE = RULES.rule(
    "format.two-stage",
    CLASSIC,
    "A two-stage tournament has snake-seeded round-robin groups (of {group_size} unless set; 3 to 8), whose best "
    "({group_advance} unless set; 1 to 4) go on to a single or double elimination in which entries of one group meet "
    "as late as possible.",
)
FREE_FOR_ALL = RULES.rule(
    "format.free-for-all",
    CLASSIC,
    "A free-for-all has snake-seeded heats (of {heat_size} unless set; as the game allows, up to 16), whose best "
    "({heat_advance} unless set) advance until one heat is left. Hyperbitcoinization heats are played in the league; "
    "other games' places are reported. Every heat eliminates at least one. Order: round reached, then place in the "
    "heat.",
)
LEADERBOARD = RULES.rule(
    "format.leaderboard",
    CLASSIC,
    "A leaderboard is one board of a score game over the tournament's window. Only a player's best time is ranked. "
    "The faster is ahead, and of equal times the earlier.",
)
LOBBY_SPLIT = RULES.rule(
    "lobby.split",
    LOBBIES,
    "Every Age of Empires II tournament or cup is a single game per lobby, with no further round. The draw splits the "
    "players evenly into as few lobbies of 2 to {lobby_size} as possible.",
)
RULES.rule(
    "lobby.places",
    LOBBIES,
    "Allies who remain at the time limit, or when all others are beaten, share place 1 and its prize. The rest rank by "
    "how long they lasted. Across lobbies, entries rank by how many in their own lobby finished ahead of them.",
)
