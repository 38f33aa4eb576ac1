"""The rules of lobbies. How they are split and ranked is with the formats."""

from league_runtime.rules import Rulebook
from league_tournaments.formats.classic.rules import LOBBIES

RULES = Rulebook()
# Declared elsewhere.
DIRECTED_ID = "tournament.directed"

RULES.rule(
    "lobby.settings",
    LOBBIES,
    "A lobby is set to {lobby_map}, any civilisation, population {lobby_population}, Lock Teams off, Allied Victory "
    "on, victory by time limit of {lobby_time_limit_s:duration} and spectator delay "
    "{lobby_spectator_delay_s:duration}, with one restart in the first {lobby_restart_s:duration}. Everyone starts "
    "alone and may make and break alliances.",
)
RULES.rule(
    "lobby.map-size",
    LOBBIES,
    "The map is Tiny for 2 players, Small for 3, Medium for 4, Normal for 5 or 6, and Large for 7 or 8.",
)
RULES.rule(
    "lobby.password",
    LOBBIES,
    "At the draw the league gives each lobby a name and a password, shown only to that lobby's players.",
)
REPORT = RULES.rule(
    "lobby.report",
    LOBBIES,
    "Within {lobby_report_s:duration} after the time limit any one player submits the places and an end-screen "
    "screenshot, and a director confirms them. A heat of a free-for-all is reported likewise, within "
    "{heat_report_s:duration} of its start, but goes to a director only if its players' reports differ.",
)
