"""The rules of the survival formats."""

from league_runtime.rules import Rule, Rulebook

RULES = Rulebook()


def _rule(rule_id: str, text: str) -> Rule:
    return RULES.rule(rule_id, "Survival formats", text)


_rule(
    "survival.pairing",
    "Where there is no bracket, a round pairs entries that stand equal or nearest, with as few rematches as possible. "
    "Rounds count from 1.",
)
_rule(
    "survival.decline",
    "A game can be declined until its first move, and not appearing is declining. The decliner gets a decline, not a "
    "loss, and the opponent a real win; if both decline, neither wins.",
)
END = _rule(
    "survival.end",
    "Play ends when at most one player is left, or at a round limit ({round_limit}). The format's ranking then orders "
    "everyone, even if nobody is left.",
)
_rule(
    "survival.lives",
    "Everyone starts with the number of lives that the organiser chose for this tournament ({lives} unless set). A "
    "loss costs one, declining a game costs all, and with none left a player is out. The last one left wins.",
)
_rule("survival.ranking", "Order: lives left, real wins (free wins are not counted), tiebreaker score.")
_rule(
    "survival.free-win",
    "With an odd number left, the free win goes to the player with the fewest free wins, then the most lives, then by "
    "lot. Chips and streak do likewise, by most chips and shortest streak.",
)
_rule(
    "chips.play",
    "Everyone starts with the same number of chips ({chips} unless the organiser sets another). A game's winner takes "
    "the stake from the loser. A player without chips is out, and the last one with chips wins. A free win moves no "
    "chips.",
)
_rule(
    "chips.stake",
    "With X the smaller of the two stacks: the stake is ⌊X/2⌋ when X exceeds the round number and the round is below "
    "{all_in_round}, otherwise X.",
)
_rule("chips.decline", "Declining destroys all of that player's chips; the opponent gets none of them.")
_rule(
    "chips.coin-flip",
    "When the round number exceeds {flip_factor} times a player's chips, a coin flip doubles that stack or wipes it "
    "out (once a round, before pairing). Flips go one at a time, smallest stack first, and stop when one player is "
    "left. A doubled stack counts toward the most chips held.",
)
_rule("chips.ranking", "Order: chips left, the most chips ever held, tiebreaker score.")
_rule(
    "streak.play",
    "Two losses in a row put a player out, or three in the longer variant (the limit is {streak_limit} unless set). "
    "Declining sets the streak to that limit. Any win, free or real, resets it.",
)
_rule("streak.ranking", "Order: shorter loss streak, real wins, tiebreaker score.")
CLONES = _rule(
    "clones.bracket",
    "A fixed knockout bracket of 4, 8, 16, 32 or 64 slots is filled with copies of the players, equally many each; "
    "lots decide who gets one more to fill it. A player's copies are spread as far apart as possible. Sign-up is "
    "capped at the bracket's size; unless set, that is the smallest with two copies each, up to 64.",
)
_rule("clones.decline", "Declining eliminates only the copy in that game. If both decline, the first-listed advances.")
_rule("clones.self", "A player who meets their own copy advances without a game, which counts as a bye.")
_rule(
    "clones.ranking",
    "Order: round reached (by the best copy; winning the final is one round more), copies still in, tiebreaker score.",
)
_rule(
    "gsl.group",
    "Four players play two opening matches. Their winners meet in the winners' match, whose winner advances. Their "
    "losers meet in the losers' match. Its winner plays the loser of the winners' match in the elimination match, "
    "whose winner also advances.",
)
_rule(
    "gsl.stages",
    "Every stage consists of such groups until two players remain for the final. 8 or 16 players fit best; otherwise "
    "stage 1 has byes. The field is padded with byes to 4, 8, 16, 32 … and snake-seeded; a bye loses every match. "
    "Declining loses that match, and if both decline the higher seed wins it. Order: stage reached, place in the "
    "group, tiebreaker score.",
)
_rule(
    "gsl.lengths",
    "The final is best of {gsl_final_best_of}. In the last group of four, the losers' match and the elimination match "
    "are best of {gsl_decider_best_of}. Everything else is one game.",
)
_rule(
    "gsl.carry-over",
    "Earlier encounters of the two can count toward a best of 3 or 5 (an option, on by default; it takes their games "
    "from the last group, and always leaves at least one game to play).",
)
_rule(
    "parallel.games",
    "As survival, but in each round a player has as many simultaneous games as lives, one of which may be a free win. "
    "Games are first capped at the others' total lives; if the sum is still odd, one player gets a free win as in "
    "survival. Nobody meets themselves, and opponents are as varied as possible. Lives change at the round's end, and "
    "a decline covers all of that player's unfinished games. Among themselves, these games are exempt from the limit "
    "of one live game.",
)
_rule(
    "vote.end",
    "A drawn or deadlocked game ends when both players vote to end it (a draw by the game's own rules counts the "
    "same). A lot then picks the winner (a real win), except that in chips both keep their stacks and in GSL another "
    "game is played (up to {gsl_extra_games} extra, then a lot).",
)
_rule(
    "vote.refused",
    "A player whose opponent refuses to end a dead game, or who has agreed on another way to find a winner, turns to "
    "the director, who can rule.",
)
_rule(
    "tiebreak.score",
    "Among players who are otherwise level, each scores {tiebreak_unit} × (wins − losses − {tiebreak_decline_weight} × "
    "declines) over their games against the others of that group. Those still level are compared again among "
    "themselves alone, and so on. When that separates nobody, they share the rank.",
)
_rule(
    "tiebreak.games",
    "Players who share a rank play tiebreaker games only if the places concerned have different prizes. These games "
    "enter the tiebreaker score, and more may follow ({tiebreak_rounds} rounds at most; then they share). A round is a "
    "single round robin among the tied, and changes nothing but that score.",
)
