"""The rules of Hyperbitcoinization. Matchmaking states those of its tables, and rating its season points."""

from league_runtime.rules import Rule, Rulebook

NAME = "Hyperbitcoinization"
RULES = Rulebook()

MAP = RULES.rule(
    "hyper.map",
    NAME,
    "The world has 53 territories in 10 currency spaces. Each space has one central bank, and five territories are "
    "mines that yield {hyper_mine_sats:,} sats a turn. A complete space yields these sats a turn: Dollar (6 "
    "territories) {hyper_dollar_sats:,}; South America (4) {hyper_south_america_sats:,}; Pound (3) "
    "{hyper_pound_sats:,}; Euro (5) {hyper_euro_sats:,}; Swiss (1) {hyper_swiss_sats:,}; Rouble (6) "
    "{hyper_rouble_sats:,}; Yuan (10) {hyper_yuan_sats:,}; Yen (2) {hyper_yen_sats:,}; Africa and Middle East (12) "
    "{hyper_africa_sats:,}; Oceania (4) {hyper_oceania_sats:,}. These sats are game points; no money is involved.",
)
SPACES = RULES.rule(
    "hyper.spaces",
    NAME,
    "Owning a whole currency space grants its bonus. Dollar: {hyper_dollar_percent} % more fiat income. South "
    "America: {hyper_south_america_fiat} more fiat. Pound: leftover fiat grows {hyper_pound_percent} % instead of "
    "shrinking. Euro: plebs cost {hyper_euro_percent} % less. Rouble and Oceania: + {hyper_space_defence} defence "
    "inside. Yuan: a free pleb for every {hyper_yuan_plebs} bought in a turn. Yen: leftover fiat does not shrink. "
    "Africa and Middle East: {hyper_africa_plebs} free plebs a turn.",
)
FACTIONS = RULES.rule(
    "hyper.factions", NAME, "The factions Bitcoiner, Fed, ECB, Goldbug, Shitcoiner and Nocoiner differ in looks only."
)
SETUP = RULES.rule(
    "hyper.setup",
    NAME,
    "Banks, mines and other land are dealt evenly, one pleb each, with no space complete; Switzerland and what is "
    "left over are neutral with {hyper_neutral_plebs}. Each side gets {hyper_start_plebs} more plebs, spread evenly. "
    "A duel has a passive neutral third side.",
)
SEATS = RULES.rule(
    "hyper.seats",
    NAME,
    "Later seats begin with a few more plebs, which they place in their first turn, so that all seats win about "
    "equally often. By seat, 2 players get "
    "{hyper_extra_plebs_2:list}; 3 get {hyper_extra_plebs_3:list}; 4 get {hyper_extra_plebs_4:list}; 5 get "
    "{hyper_extra_plebs_5:list}; and 6 get {hyper_extra_plebs_6:list}.",
)
RECRUIT = RULES.rule(
    "hyper.recruit",
    NAME,
    "A turn opens with recruiting. It pays 1 fiat for every {hyper_territories_a_fiat} territories, but at least "
    "{hyper_least_fiat}, plus {hyper_bank_fiat} a central bank, and the player buys and places units. Free plebs are "
    "placed first, and any that are left go to the weakest territories. Inflation eats {hyper_inflation_percent} % "
    "of leftover fiat at the end of the turn. Nobody keeps more than {hyper_most_fiat} fiat.",
)
UNITS = RULES.rule(
    "hyper.units",
    NAME,
    "A pleb costs {hyper_pleb_fiat} fiat, more under a Money Printer's inflation. A Bitcoin maxi costs "
    "{hyper_maxi_sats:,} sats and gives + {hyper_maxi_defence} in defence. An ASIC rig costs {hyper_asic_sats:,} "
    "sats, gives + {hyper_asic_attack} in attack, and cancels a central bank's defence.",
)
ATTACK = RULES.rule(
    "hyper.attack",
    NAME,
    "The player then attacks from own territories, which glow, into neighbouring ones, which pulse, and sees the "
    "odds before each roll. Up to 3 dice (one unit stays home) meet up to 2, compared in order, ties to the "
    "defender. Bonuses add to the highest die only, each kind once. Plebs fall first, then ASICs, then maxis. At "
    "least one unit moves into a conquered territory.",
)
BANKS = RULES.rule(
    "hyper.banks",
    NAME,
    "Central banks add {hyper_bank_defence} in defence. Swiss territory always does, even against an ASIC.",
)
FORTIFY = RULES.rule(
    "hyper.fortify",
    NAME,
    "Last, the player may move troops once, to an adjacent territory of their own, and ends the turn.",
)
LOOT = RULES.rule(
    "hyper.loot",
    NAME,
    "Looted sats pay for maxis and ASICs and go to the player's credit: the total earned shows on the profile. They "
    "come from mines, complete spaces, {hyper_interest_percent} % a turn on holdings, and {hyper_bank_sats:,} for "
    "each bank captured. Nobody holds more than {hyper_most_sats:,}.",
)
WIN = RULES.rule(
    "hyper.win",
    NAME,
    "The last player left wins; at the round limit, the one with the most central banks, then territories, then "
    "units. The limit is {hyper_round_limit} rounds, unless the table chose {hyper_short_round_limit}, "
    "{hyper_long_round_limit} or none. Any game is judged in that way after {hyper_most_rounds} rounds, or after the "
    "round in which it reaches {hyper_most_moves:,} moves.",
)
CARDS = RULES.rule(
    "hyper.cards",
    NAME,
    "A hand holds up to {hyper_hand_size} event cards, which are played in one's own turn. The deck has "
    "{hyper_card_copies} of each; a turn with a conquest draws one, and eliminating a player takes their hand, as far "
    "as there is room. Played cards are shuffled into a new deck when it runs out. Hands and deck stay hidden from "
    "everyone else.",
)
CARD_RULES: dict[str, Rule] = {
    card: RULES.rule(f"hyper.card-{card}", NAME, text)
    for card, text in {
        "money-printer": "Money Printer: {hyper_printer_plebs} free plebs; in the next round plebs cost everyone "
        "{hyper_printer_percent} % more.",
        "51-attack": "51% Attack: seize, without dice, an adjacent territory that has {hyper_seize_units} units or "
        "fewer. One new pleb holds it.",
        "lost-keys": "Lost Keys: the opponent with the most sats loses {hyper_lost_keys_percent} % of them.",
        "diamond-hands": "Diamond Hands: + {hyper_diamond_defence} defence for one own territory until the player's "
        "next turn.",
        "el-salvador": "El Salvador Move: a coin flip raises or cuts the player's sats by {hyper_salvador_percent} %.",
        "exit-scam": "Exit Scam: {hyper_scam_units} units vanish from an enemy central bank; one always stays.",
        "pizza-day": "Pizza Day: {hyper_pizza_plebs} free plebs for {hyper_pizza_percent} % of the player's sats.",
        "crystal-ball": "Lagarde's Crystal Ball: {hyper_crystal_fiat} fiat, and the player sees the next card.",
        "buy-the-dip": "Buy the Dip: plebs cost {hyper_dip_percent} % less for this turn.",
        "not-your-keys": "Not Your Keys: an enemy territory holding exactly 1 unit becomes neutral.",
    }.items()
}
DICE = RULES.rule(
    "hyper.dice",
    NAME,
    "Dice and deck come from a secret seed whose hash is shown at the start and which is revealed at the end.",
)
TURN_TIME = RULES.rule(
    "hyper.turn-time",
    NAME,
    "A turn may take {hyper_turn_s:duration} live, or {hyper_correspondence_turn_s:duration} in correspondence. Then "
    "it ends by itself.",
)
TEAMS = RULES.rule(
    "hyper.teams",
    NAME,
    "Clans play 2v2 or 3v3 in alternating seats, and teammates cannot attack each other. The surviving team wins, or "
    "at the round limit the team with more central banks, then territories, then units.",
)
FORFEIT = RULES.rule(
    "hyper.forfeit",
    NAME,
    "Leaving a match, or timing out {hyper_timeouts} turns running, is a forfeit: a bot takes over the seat, and the "
    "player gets last place, 0 points and a loss in Elo. Once forfeits leave only one player or team in the running, "
    "the match ends. So it does once only bots are left to play, with places as at the round limit.",
)
HELP = RULES.rule("hyper.help", NAME, "In a match, the ? button or the H key explains all the controls.")
