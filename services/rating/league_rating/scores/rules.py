"""The rules of the weekly boards."""

from league_rating.rules import RULES

SECTION = "Weekly boards"

WEEK = RULES.rule(
    "score.week",
    SECTION,
    "A week of Blockfill or TrackMania runs from Monday 00:00 to the next Monday 00:00, Berlin time. An attempt "
    "belongs to the week in which it was finished, however late it is checked.",
)
RULES.rule(
    "score.no-sign-up",
    SECTION,
    "Players play alone and as often as they like. The first attempt that counts puts them on the week's board.",
)
RULES.rule(
    "score.best",
    SECTION,
    "Only a player's best time is ranked. The faster is ahead, and of equal times the earlier. While a player's best "
    "is struck or waits for an admin, their next best stands in.",
)
POINTS = RULES.rule(
    "score.points",
    SECTION,
    "After the week, places 1 to {scoring_places} earn {points_by_place} on that game's points ladder, where equal "
    "points share a place. An attempt that arrives, is cleared or is struck later corrects board and points. A strike "
    "has a public reason, and can be undone. A week keeps the numbers that were in force at its first attempt.",
)
RULES.rule("score.unrated", SECTION, "A week involves no Elo, no series and no mined blocks.")
REVIEW = RULES.rule(
    "tmnf.review",
    "TrackMania Nations Forever",
    "A time that beats the track's author time by more than {review_margin_s:duration} and would enter the top "
    "{review_top} counts only after an admin has looked at it. That includes a time that rises into the top "
    "{review_top} later. An admin clears a time of their own only if the league has no other admin, and the record "
    "then says so.",
)
