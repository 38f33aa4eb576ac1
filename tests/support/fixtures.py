"""Matches at an agreed time, booked as people book them: by a challenge and its acceptance."""

from tests.support.clans import found_clan

MINUTE_S, HOUR_S, DAY_S = 60, 3_600, 86_400


def from_now(league, seconds):
    """A time on the league's clock."""
    return league.settle()["now_ms"] + round(seconds * 1000)


def clan_with_lineup(*players, game="rocket-league", mode="2v2"):
    """A clan whose owner is the first player, with all of them in one lineup. It has `owner` and `lineup_id`."""
    owner, *others = players
    clan = found_clan(owner, *others)
    lineup = owner.put(f"{clan['path']}/lineups/{game}/{mode}", player_ids=[each.id for each in players])
    return clan | {"owner": owner, "lineup_id": lineup["id"]}


def challenge(sender, to, times_ms, **terms):
    """`to` is a player or a clan. Without terms, it is for a casual 1v1 of Rocket League."""
    terms = {"format": "duel", "game": "rocket-league"} | terms
    return sender.post("/challenges", to=to["id"] if isinstance(to, dict) else to.id, times_ms=times_ms, **terms)


def accept(player, sent, which=0):
    return player.post(f"/challenges/{sent['id']}/accept", start_ms=sent["times_ms"][which])


def book_duel(league, one, other, in_s=HOUR_S, **terms):
    """The room of a scheduled casual 1v1."""
    return _book(league, "/rooms", one, other, other, in_s, terms)


def book_series(league, one, other, in_s=HOUR_S, *, to=None, **terms):
    """The room of a best of 3. For lineups, give two captains, the other's clan as `to`, and the `mode`."""
    terms = {"format": "series", "mode": "1v1", "best_of": 3} | terms
    return _book(league, "/rooms", one, other, to or other, in_s, terms)


def book_team_match(league, one, other, in_s=HOUR_S, **terms):
    """A friendly on two boards of chess, between the clans of these two captains."""
    terms = {"format": "team-match", "game": "chess", "boards": 2} | terms
    return _book(league, "/team-matches", one, other, other.get(f"/players/{other.id}/clan")["clan"], in_s, terms)


def _book(league, path, one, other, to, in_s, terms):
    booked = accept(other, challenge(one, to, [from_now(league, in_s)], **terms))
    return one.get(f"{path}/{booked['match_id']}")
