"""The rules of the casual cups."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
CUPS = "Casual cups"

AUTOMATIC = RULES.rule(
    "cup.automatic",
    CUPS,
    "The league opens numbered cups by itself, one at a time for each game and each region: {cup_region_list}.",
)
START = RULES.rule(
    "cup.start",
    CUPS,
    "Cups start at {cup_hour}:00 regional time: {cup_day_list}. A cup takes the first such time that is "
    "{cup_notice_s:duration} or more away, and sign-up closes then.",
)
GROWTH = RULES.rule(
    "cup.growth",
    CUPS,
    "A cup opens with {cup_first_places} places. Whenever just one is free they double, up to {cup_most_places}, but "
    "not in the last {cup_no_growth_s:duration} of sign-up.",
)
FULL = RULES.rule(
    "cup.full",
    CUPS,
    "A cup that is full starts immediately, whatever its size. Wherever the start is the close of sign-up, check-in "
    "and play begin once the draw is made.",
)
FORMAT = RULES.rule(
    "cup.format",
    CUPS,
    "At the close, a field of more than {cup_evening_most} and up to {cup_round_robin_most} is a round robin from the "
    "start time. A larger one fills a double-elimination bracket, top seeds taking the byes.",
)
EVENING = RULES.rule(
    "cup.evening",
    CUPS,
    "2 to {cup_evening_most} players play on a single evening, at {cup_hour}:00 regional time on the day after the "
    "close, with up to about an hour of play for each player: one match for two, otherwise a round robin, its rounds "
    "back to back.",
)
TOO_FEW = RULES.rule(
    "cup.too-few",
    CUPS,
    "A cup with 0 or 1 players gets one extension, until that game's next start time. If there are still too few, it "
    "is called off. A cup that nobody entered leaves no history.",
)
NEXT = RULES.rule("cup.next", CUPS, "{cup_pause_s:duration} after a cup ends or is called off, the next opens.")
ROUNDS = RULES.rule(
    "cup.rounds",
    CUPS,
    "A round opens when the previous one is complete and lasts {cup_round_s:duration}, or "
    "{cup_bracket_round_s:duration} in a cup of more than {cup_round_robin_most}. Upper and lower bracket play in the "
    "same round. No cup lasts longer than {cup_limit_s:duration}; then unplayed matches count as both missing.",
)
SCHEDULING = RULES.rule(
    "cup.scheduling",
    CUPS,
    "In Rocket League, FC and chess a player proposes 1 to {cup_times} times within the round, and the other has "
    "{cup_answer_s:duration} to answer. Failing agreement, the match is at {cup_hour}:00 regional time on the round's "
    "last evening, which is the last at least {cup_round_margin_s:duration} before the round ends. A match's time is "
    "fixed {cup_lead_s:duration} ahead, and each player has {cup_proposals} proposals for it.",
)
CASUAL = RULES.rule("cup.casual", CUPS, "Cup matches are casual, with the check-in and deadlines of casual 1v1.")
LOBBIES = RULES.rule(
    "cup.lobbies",
    CUPS,
    "An Age of Empires II cup grows from {cup_first_places} places to {cup_lobby_step} and then by {cup_lobby_step} at "
    "a time, up to {cup_lobby_most_places}. With 2 or more at the close, all its lobbies play at the start time, "
    "whatever their number. With fewer it is extended or called off like any cup.",
)
