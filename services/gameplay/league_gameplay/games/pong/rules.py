"""The rules of Proof of Pong. Matchmaking states the one on invites."""

from league_runtime.rules import Rulebook

NAME = "Proof of Pong"
RULES = Rulebook()

PLAY = RULES.rule(
    "pong.play",
    NAME,
    "Classic Pong with Bitcoin-meme figures as paddles. A player picks a figure, which changes only the looks, and "
    "plays a bot or a live 1v1.",
)
SCORE = RULES.rule(
    "pong.score",
    NAME,
    "The first to {pong_points} wins, provided they lead by {pong_lead}; otherwise play goes on until someone does. "
    "The ball is served to whoever lost the last rally. A match that reaches {pong_most_contacts:,} contacts ends at "
    "the score as it stands.",
)
PHYSICS = RULES.rule(
    "pong.physics",
    NAME,
    "The physics run on whole numbers at 60 ticks a second, the same in browser and server. The field is "
    "{pong_width:,} × {pong_height:,}. A paddle has a half-length of {pong_half_length:,} and moves "
    "{pong_paddle_speed:,} a tick. The ball has a radius of {pong_ball_radius:,} and crosses the field at "
    "{pong_ball_speed:,} a tick, rising by {pong_ball_speed_step:,} a hit to {pong_ball_top_speed:,}. The bounce "
    "angle follows where the paddle was hit: straight from its middle, 45 degrees from its end.",
)
REFEREE = RULES.rule(
    "pong.referee",
    NAME,
    "The server checks every hit, and accepts one only where the paddle could really have been. Each player sees the "
    "whole of the ball's flight toward them, and their report may be up to {pong_grace_ms:,} ms late, so latency "
    "costs no reaction time. A ball that is not reported by then is missed.",
)
EVENTS = RULES.rule(
    "pong.events",
    NAME,
    "Of every {pong_event_cycle} rallies, 9 have a meme event, each of the nine once. An event is announced "
    "beforehand, applies to both sides alike, and never settles anything by chance.",
)
RULES.rule(
    "pong.halving",
    NAME,
    "Halving: the ball shrinks to half its size and the rally is worth {pong_halving_points} points.",
)
RULES.rule("pong.brrr", NAME, "Brrr: a faster ball, at {pong_brrr_percent} % of its usual speed.")
RULES.rule("pong.pizza-day", NAME, "Pizza Day: two balls, one served to each side. Both score.")
RULES.rule(
    "pong.difficulty",
    NAME,
    "Difficulty Adjustment: shorter paddles for both, with a half-length of {pong_difficulty_half_length:,}.",
)
RULES.rule(
    "pong.tax",
    NAME,
    "Taxation is Theft: a tax office with a half-length of {pong_tax_half_length:,} moves up and down the centre line "
    "at {pong_obstacle_speed:,} a tick and deflects the ball. It shrinks with each deflection in a row.",
)
RULES.rule(
    "pong.capital-controls",
    NAME,
    "Capital Controls: a wall with a moving gap, of half-length {pong_gap_half_length:,}, divides the field and "
    "returns any ball that misses the gap. The gap widens with each return in a row.",
)
RULES.rule("pong.few-understand", NAME, "Few understand: the ball cannot be seen in the middle third of the field.")
RULES.rule(
    "pong.proof-of-work",
    NAME,
    "Proof of Work: a paddle grows with each of its hits, by {pong_work_growth:,} of half-length, up to "
    "{pong_work_half_length:,}.",
)
RULES.rule(
    "pong.job-centre",
    NAME,
    "Job Centre – Please wait: on the centre line the ball takes a number and stops for {pong_job_centre_s:duration}.",
)
ABSENCE = RULES.rule(
    "pong.absence",
    NAME,
    "A player who is away for over {pong_absence_s:duration} loses. Play pauses meanwhile, once the rally under way "
    "is over: leaving saves no point.",
)
LADDER = RULES.rule(
    "pong.ladder",
    NAME,
    "A live match moves both players' Elo on one permanent ladder, outside all seasons, and mines nothing. It needs "
    "no trust and earns no Hashrate. A bot game counts for nothing.",
)
