"""The rules of match rooms."""

from dataclasses import dataclass

from league_runtime.rules import Rule, Rulebook

RULES = Rulebook()
DUEL, SERIES, AOE2 = "Casual 1v1", "Clan series", "Age of Empires II, casual and in series"
FAIR_PLAY = "Disputes and fair play"

ALWAYS_CASUAL = RULES.rule(
    "duel.always-casual",
    DUEL,
    "A quick or scheduled 1v1 in Rocket League, EA Sports FC or Age of Empires II needs no clan and is always casual. "
    "It is one game, played until it has a winner. Rated 1v1 is played as a series.",
)
HOST = RULES.rule(
    "duel.host",
    DUEL,
    "The host is chosen by lot and has {host_s:duration} to share the lobby (in FC, the EA ID) in the encrypted chat. "
    "The league never sees it: the host only marks the step as done.",
)
JOIN = RULES.rule(
    "duel.join",
    DUEL,
    "The guest then has {join_s:duration} to join. Each step's time starts when the previous step is done.",
)
DUEL_NO_SHOW = RULES.rule(
    "duel.no-show",
    DUEL,
    "When a side misses its step, the other may claim a no-show. A claim left unanswered for {claim_s:duration} is a "
    "forfeit. A side answers by doing its step, or by contesting, which goes to the admins.",
)
DUEL_REPORT = RULES.rule(
    "duel.report",
    DUEL,
    "The result is due within {duel_report_s:duration} of the guest's joining. With no report the match is void, as "
    "is a match in which a step is missed and nobody claims within {duel_report_s:duration} of that.",
)
CONFIRM = RULES.rule(
    "duel.confirm",
    DUEL,
    "The other side has {duel_answer_s:duration} to answer a report; after that the league confirms it.",
)
SCHEDULED = RULES.rule(
    "duel.scheduled",
    DUEL,
    "A scheduled challenge proposes 1 to 3 times. Check-in runs from {check_in_before_s:duration} before the agreed "
    "start to {check_in_after_s:duration} after it, and a side that does not check in forfeits. If both are missing, "
    "the match is void.",
)
REMATCH = RULES.rule("duel.rematch", DUEL, "For {rematch_s:duration} after the result the room offers a rematch.")

ROSTER = RULES.rule("series.roster", SERIES, "The captain picks the players for each series, from the lineup.")
SERIES_ROOM = RULES.rule(
    "series.room",
    SERIES,
    "Captains check in, from {check_in_before_s:duration} before the start, and the challenger then has "
    "{host_s:duration} to share the lobby. By agreement they can move the series until it has begun, by up to "
    "{move_ahead_s:duration} from then, or cancel it until a game has been entered. Players can be swapped between "
    "games, with up to {series_substitutes} substitutes a side, and all who played share the result. The roster shows "
    "beforehand who would keep it from being rated. With no final score {series_report_s:duration} after the start, "
    "it goes to the admins.",
)
MAJORITY = RULES.rule("series.majority", SERIES, "A series is over once a side has won more than half of its games.")
SERIES_NO_SHOW = RULES.rule(
    "series.no-show",
    SERIES,
    "A side that has not appeared {series_no_show_s:duration} after the start is a no-show on the other side's claim, "
    "unless it checks in or contests within {claim_s:duration} of that claim.",
)
PROVISIONAL = RULES.rule(
    "series.provisional",
    SERIES,
    "Game results are entered one by one. The score is shown as provisional until both sides agree.",
)
FINAL = RULES.rule(
    "series.final", SERIES, "Either captain sends in the final score; the other agrees, or objects with evidence."
)
UNANSWERED = RULES.rule(
    "series.unanswered", SERIES, "A final score unanswered for {series_answer_s:duration} goes to the admins."
)
PROBLEM = RULES.rule(
    "series.problem",
    SERIES,
    "An objection goes to the admins. Until they decide, either side may submit a corrected score, which settles the "
    "match if the other accepts it.",
)

AOE2_SETTINGS = RULES.rule(
    "aoe2.settings",
    AOE2,
    "The room lists the settings for the host: map Arabia, any civilisation, spectators allowed with a delay of "
    "{aoe2_spectator_delay_s:duration}.",
)
RESTART = RULES.rule(
    "aoe2.restart",
    AOE2,
    "A disconnect within a game's first {aoe2_restart_s:duration} allows one restart, keeping civilisations and "
    "colours. After that it is a loss, unless both sides want a restart. The room records restarts.",
)
GHOSTING = RULES.rule("aoe2.ghosting", AOE2, "Watching one's own match from a second account is grounds for a dispute.")

FAIR_NO_SHOW = RULES.rule(
    "fair.no-show",
    FAIR_PLAY,
    "Failing to appear for an accepted match is a forfeit. In casual 1v1 it counts toward a pause, "
    "a missed check-in too.",
)
EVIDENCE = RULES.rule(
    "fair.evidence",
    FAIR_PLAY,
    "Evidence, such as a screenshot of the end screen or match history, is visible to admins only, and in a tournament "
    "to its directors. It is PNG, JPEG or WebP of up to 10 MB. A side may hand in {evidence_per_side} files a match, "
    "and a player {evidence_per_day} in any 24 hours. "
    "A file is kept for {evidence_kept_s:duration}, and for as long as its dispute is open.",
)
RULING = RULES.rule(
    "fair.ruling",
    FAIR_PLAY,
    "Disputes go to admins, who may void or correct any result. The match shows their decision. Each side can dispute "
    "a match room's result once, within {dispute_s:duration}, unless an admin has ruled on it; the result stands "
    "until they do.",
)
FALSE_REPORT = RULES.rule(
    "fair.false-report",
    FAIR_PLAY,
    "When an admin rules a disputed report false, its side loses, and the captain who made it has a confirmed false "
    "report on record.",
)


@dataclass(frozen=True)
class Governing:
    """The rules under which a format refuses."""

    room: Rule
    no_show: Rule
    score: Rule
    report: Rule
    answer: Rule


GOVERNING = {
    "duel": Governing(SCHEDULED, DUEL_NO_SHOW, DUEL_REPORT, DUEL_REPORT, CONFIRM),
    "series": Governing(SERIES_ROOM, SERIES_NO_SHOW, MAJORITY, FINAL, FINAL),
}
