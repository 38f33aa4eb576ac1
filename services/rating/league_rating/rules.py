"""The rules that rating applies. The board's values, and what is worked out from them, come from `rule_values`."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
SECTION = "Elo"

RULES.rule("elo.start", SECTION, "Everyone enters a ladder at {start}.")
RULES.rule(
    "elo.k",
    SECTION,
    "K is {provisional_k} for a side's first {provisional_results} results on a ladder and {k} afterwards.",
)
RULES.rule(
    "elo.formula",
    SECTION,
    "The change is K × (score − expected), with expected = 1 / (1 + 10^((opponent − own) / {scale})), rounded to a "
    "whole number with halves away from zero. Each side uses its own K. A whole series is one result. The ratings are "
    "those at the moment that the result is applied; a corrected result is worked out from the same ones.",
)
RULES.rule("elo.per-ladder", SECTION, "Every game and mode is rated separately.")
RULES.rule(
    "elo.casual",
    SECTION,
    "A casual match changes the casual rating and nothing else: no season standing, rank, Block Height or Clan "
    "Hashrate.",
)
NO_SEASON = RULES.rule("elo.no-season", SECTION, "While no season is running, all matches are casual.")
RULES.rule("elo.no-result", SECTION, "Aborted and void matches change no rating. A forfeit is rated as a loss.")

SEASONS = "Seasons"
BLOCK_ZERO = RULES.rule(
    "season.block-zero",
    SEASONS,
    "Block 0 opens a season and with it rated play. The board schedules it; a season lasts {season_weeks} weeks "
    "unless planned otherwise, and its ladders start afresh. Past seasons stay readable.",
)
KIND_FIXED = RULES.rule(
    "season.kind-fixed",
    SEASONS,
    "Whether a match is casual or rated is settled when it starts and never changes. A rated match belongs to the "
    "season in which it started; one that ends after that season's close moves its ladder but mines nothing.",
)
RATED_PAIR_LIMIT = RULES.rule(
    "season.pair-limit",
    SEASONS,
    "Per ladder and day (UTC), at most {rated_pair_limit} matches between two opponents are rated; an aborted one "
    "does not count. They are told beforehand that a further match will be casual, and the rated queue does not pair "
    "them.",
)
RULES.rule("season.friendly", SEASONS, "Any invite or challenge may be a friendly, which moves no rating at all.")
RULES.rule(
    "season.ranks",
    SEASONS,
    "From {rank_results} rated results on, a ladder shows a rank. Tiers I, II, III begin at: {ranks}.",
)
RULES.rule("season.block-height", SEASONS, "A player's Block Height is the lifetime count of their rated results.")

RULES.rule(
    "hyper.points",
    "Hyperbitcoinization",
    "A rated free-for-all scores season points by place. 3 players: {table_points_3:list}. 4 players: "
    "{table_points_4:list}. 5 players: {table_points_5:list}. 6 players: {table_points_6:list}. Survivors rank as at "
    "the round limit, then the eliminated (later is better), then forfeits. Those who share a place each get its "
    "points. Only the first place counts as a win for Hashrate.",
)

CLANS = "Clans"
RULES.rule(
    "clan.hashrate",
    CLANS,
    "Each rated result earns a player's clan {hashrate_win} for a win, {hashrate_draw} for a draw and {hashrate_loss} "
    "for a loss that was played (once for each of its players), and a won lineup series {hashrate_series} more. It "
    "goes to the clan that the player was in at the start. Clans are ranked by season Hashrate.",
)
RULES.rule(
    "team.score",
    "Clan team match",
    "A win is 1 point and a draw ½. More points win the team match and, if it is rated, {hashrate_team} bonus Hashrate "
    "in the season in which it started. With equal points each clan keeps its boards' Hashrate and nobody gets the "
    "bonus.",
)

MINING = "Mining"
PLAN = RULES.rule(
    "mining.plan",
    MINING,
    "Until Block 0 the values are the board's plan, and shown as such. Block 0 fixes them. {whose_values}",
)
REWARD = RULES.rule(
    "mining.reward",
    MINING,
    "A rated win mines a block worth {reward_sats:,} sats × its weight in era 1. The weights are: {weights}. Each "
    "player of a winning lineup gets the full reward. Draws and forfeits mine nothing. Resignation, loss on time and "
    "a disconnect claim are not forfeits.",
)
HALVING = RULES.rule(
    "mining.halving",
    MINING,
    "An era lasts {era_days} days, and each new era halves the rewards (rounded down once, after weight and halving). "
    "Eras and supply restart with each season. A block's era and day are those in which its result became final; a "
    "correction in the review counts as made at the season's last moment.",
)
NO_WEIGHT = RULES.rule("mining.no-weight", MINING, "A game and mode that has no weight mines nothing.")
MIN_MOVES = RULES.rule(
    "mining.min-moves",
    MINING,
    "Chess and board games mine only from {min_moves} moves (the first mover has made {min_moves}).",
)
DAILY_LIMIT = RULES.rule(
    "mining.daily-limit",
    MINING,
    "A player mines at most {daily_blocks} a day (UTC) in each group. A lineup's block needs room for all its winners.",
)
PAIR_LIMIT = RULES.rule(
    "mining.pair-limit",
    MINING,
    "Against win trading, two opponents mine at most {pair_blocks} a day between them, over all ladders, and "
    "clanmates none. The review lists the blocks of each pair.",
)
SHARE = RULES.rule(
    "mining.share",
    MINING,
    "A group mines at most its share of an era: {shares}. Era n has a budget of supply / 2^n, the supply being "
    "{supply_sats:,} sats. A block that would exceed the cap is not mined, and unused share does not carry over. A "
    "lineup's block counts every winner's reward. Shares total at most 100 %.",
)
BUDGET = RULES.rule(
    "mining.budget",
    MINING,
    "The plan shows the most that a season can cost and how many wins each share pays for. A supply of 0 makes a "
    "season without sats. A share that is used up is shown before a game, with the date on which it reopens.",
)
CHANGES = RULES.rule(
    "mining.changes",
    MINING,
    "During a season the board may still change weights, shares and limits, with effect on later blocks only. A share "
    "cannot be cut below what its group has mined in the present era.",
)
RULES.rule("mining.explained", MINING, "Every rated win shows its block, or the first rule that kept it from mining.")
REVIEW = RULES.rule(
    "mining.review",
    MINING,
    "Rewards are paid once, after the season review. In the review admins may void blocks, each with a public reason, "
    "and then close it, which fixes each player's total.",
)

RACE = "The Banner Race"
ELIGIBLE = RULES.rule(
    "banner.eligible",
    RACE,
    "Two clubs race through each season. With no sign-up, a finished game scores when its players are of different "
    "clubs, it was rated or a tournament game, and it reached {race_min_moves} moves (the first mover has made "
    "{race_min_moves}). Casual games, friendlies, exhibitions and games against bots never score. Such a game is a "
    "race game for both players, the loser too. Only chess and the board games take part. Cup games are casual. A "
    "draw settled by lot scores as a draw.",
)
CLUB = RULES.rule(
    "banner.club-at-finish",
    RACE,
    "A game scores for the club that the player belonged to when it ended. The points stay there if the player later "
    "changes clubs. A club is chosen in the profile and has nothing to do with clans. A first choice takes effect at "
    "once, a change when the next race week begins (between seasons, at once).",
)
RULES.rule(
    "banner.win-value",
    RACE,
    "A win is worth 2 × (1 − E), E being the winner's expected score by the Elo formula. A loss deducts nothing. "
    "Examples: {win_examples}.",
)
RULES.rule(
    "banner.draw-value",
    RACE,
    "In a draw each club gets half of what its player's win would have been worth, 1 in total: {draw_example}.",
)
RULES.rule(
    "banner.ratings",
    RACE,
    "The ratings are those from just before the game began, in tournaments too, on that season ladder.",
)
RULES.rule(
    "banner.share",
    RACE,
    "A club's score is its share of all points so far, 50–50 at the start. The bar, in the lobby and on the club "
    "page, shows both shares to one decimal and adding up to 100 %, and the number of games; it says “level” when "
    "they are equal.",
)
HALFWAY = RULES.rule(
    "banner.halfway",
    RACE,
    "Week {race_halfway_week} brings the halfway score, a story chapter written by an admin, and a featured match on "
    "stream. Featured matches are exhibitions: unrated and outside the race.",
)
RULES.rule(
    "banner.double-week",
    RACE,
    "In week {race_double_week}, Banner Week, wins and draws score double, and the bar says so. Weeks count from "
    "Block 0, and a game belongs to the week in which it ends.",
)
CLOSE = RULES.rule(
    "banner.close",
    RACE,
    "The race closes in week {last_week}, when the championship stream begins (an admin marks the moment; else the "
    "season's end). The winning club is named on that stream. Games that end later do not score, and the result is "
    "final.",
)
HISTORY = RULES.rule(
    "banner.history",
    RACE,
    "Both accounts must be at least {race_account_age_s:duration} old and have already finished {race_history_games} "
    "rated or tournament games that reached {race_min_moves} moves, against anyone.",
)
RACE_PAIR_LIMIT = RULES.rule(
    "banner.pair-limit",
    RACE,
    "At most {race_pair_limit} games between the same two players score in any {race_pair_window_s:duration}.",
)
RULES.rule(
    "banner.upset-cap",
    RACE,
    "What a win is worth above 1 is its upset bonus. One player's losses hand over at most {race_upset_cap:g} bonus "
    "points in any {race_upset_window_s:duration}; beyond that a win over them is worth 1 at most. The win that "
    "crosses the cap gets the remainder, and the cap applies before Banner Week's doubling.",
)
RULES.rule(
    "banner.flag",
    RACE,
    "A player who repeatedly loses to lower-rated rivals is flagged for review: {race_flag_losses} such losses in "
    "{race_flag_window_s:duration} that were each expected to be won with {race_flag_expected_percent} % or more.",
)
RESTRICTED = RULES.rule(
    "banner.restricted",
    RACE,
    "The race drops the games of an account restricted after a fair-play review: all of this season's, unless the "
    "race has closed. An admin restricts with a reason, and can lift it.",
)
RULES.rule(
    "banner.end-line",
    RACE,
    "The end-of-game screen says what the game scored and for whom (after a draw, for both clubs), or that it did not "
    "score, and why.",
)
RULES.rule(
    "banner.rewards",
    RACE,
    "At the season's end, without claiming, everyone with at least {race_reward_games} race games for their club gets "
    "career XP: {race_winner_xp:,} if it won, otherwise {race_other_xp:,}. Those of the winning club also get the "
    "Banner profile frame and that season's badge. There is no other reward, and none affects a match or a rating. An "
    "exactly level race has no winner.",
)
RULES.rule(
    "banner.reward-club",
    RACE,
    "Someone who played for both clubs is rewarded with the one for which they played more race games (if equal, the "
    "later one).",
)
RULES.rule(
    "banner.two-seasons",
    RACE,
    "Seasons are raced in pairs (1 and 2, then 3 and 4 …), each starting at 50–50. Winning both wins the pair. At "
    "1–1, or after a level season, which leaves no defender, the larger share of both seasons' points together wins, "
    "and an exact tie is shared.",
)
DEFENDER = RULES.rule(
    "banner.defender",
    RACE,
    "The winner of a pair's first season defends in the second: it leads 1–0, its banner is shown in the lobby, and "
    "it chooses whether to host the featured match in week {race_halfway_week} or at the finish (an admin records the "
    "choice). A first season has no defender.",
)
WEEKLY = RULES.rule(
    "banner.weekly-update",
    RACE,
    "Once a week the league posts to its Discord, by webhook, the week's result, the season's standing and the player "
    "with the week's biggest upset.",
)
