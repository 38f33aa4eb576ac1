"""What matchmaking tells Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

from league_contracts.room_games import ROOM_GAMES

SEARCHES = Counter("league_searches", "Searches joined or repeated", ["game"])
SEARCHES_ENDED = Counter("league_searches_ended", "Searches that ended: matched, left or dropped", ["outcome"])
SEARCHES_WAITING = Gauge("league_searches_waiting", "Searches that the last pairing pass left waiting")
PAIRINGS = Counter("league_pairings", "Pairs that the queue has made", ["game", "mode"])
WAIT_SECONDS = Histogram(
    "league_queue_wait_seconds",
    "How long a paired player had searched",
    ["game", "mode"],
    buckets=(0.1, 0.25, 1, 5, 15, 30, 60, 120, 300, 900),
)
PASS_SECONDS = Histogram("league_pairing_pass_seconds", "Time to decide one pairing pass")
INVITES = Counter("league_invites", "Invites that reached a status", ["status"])
MATCH_STARTS = Counter("league_match_starts", "Matches that gameplay started or refused", ["origin", "outcome"])
READY_CHECKS = Counter("league_ready_checks", "Ready checks that ended: started or off", ["game", "outcome"])
DUEL_INVITES = Counter("league_duel_invites", "Invites to a casual 1v1 that reached a status", ["status"])

# A series that begins at 0 shows its first increase too.
for _game in ROOM_GAMES:
    READY_CHECKS.labels(_game, "started")
    READY_CHECKS.labels(_game, "off")
for _status in ("pending", "accepted", "declined", "withdrawn", "lapsed"):
    DUEL_INVITES.labels(_status)
