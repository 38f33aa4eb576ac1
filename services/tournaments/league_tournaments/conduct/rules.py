"""The rules of a tournament in play."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
EVERY = "Tournaments"
# Declared elsewhere.
CONTROL_ID = "tournament.control"

RULES.rule(
    "tournament.late-entry",
    EVERY,
    "If announced beforehand, a latecomer may join a Swiss with 0 points or take an unplayed first-round bye, marked "
    "as outside the draw.",
)
RULES.rule(
    "tournament.withdraw",
    EVERY,
    "An entry may withdraw at any time. Its open matches go to its opponents, it is not paired again, and the "
    "tournament goes on.",
)
RULES.rule(
    "tournament.series-times",
    EVERY,
    "In a series the no-show time is {series_no_show_s:duration}, the report is due in {series_report_s:duration}, "
    "and a report must be answered in {series_answer_s:duration}.",
)
RULES.rule(
    "tournament.one-day",
    EVERY,
    "In a one-day tournament of a game that takes minutes, deadlines run from each match's own start: no-show after "
    "{one_day_no_show_s:duration}, answers within {one_day_answer_s:duration}.",
)
RULES.rule(
    "tournament.league-decides",
    EVERY,
    "The league itself decides a report or no-show claim that is not answered in time, after reminders "
    "{first_reminder_s:duration} and {last_reminder_s:duration} before. An unanswered report is confirmed and an "
    "unanswered claim upheld. A void or unreported match counts as both missing. A lobby with no report goes to the "
    "director (in a cup, an admin). A reminder that would fall before the wait began is skipped.",
)
RULES.rule(
    "tournament.directed", EVERY, "Where directors run a tournament, they enter all results and players report none."
)
