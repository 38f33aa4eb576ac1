"""What must hold after a season. Each check is a function of the evidence, and gives a sentence for each violation."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from league_cli.client import Json
from league_cli.simulation.evidence import LONG_GAME_MOVES, Evidence, count_long_games

ENDED = ("finished", "aborted", "void")
MSAT = 1_000

Key = TypeVar("Key", bound=Hashable)


def nothing_missing(evidence: Evidence) -> Iterator[str]:
    """Every acknowledged action shows."""
    journal, matches = evidence.journal, {each["id"]: each for each in evidence.matches}
    for match_id, noted in journal.matches.items():
        if not (match := matches.get(match_id)):
            yield f"The match {match_id} is gone."
            continue
        if lost := [ply for ply, move in noted.moves.items() if match["moves"][ply : ply + 1] != [move]]:
            yield f"The match {match_id} lacks the acknowledged move {noted.moves[lost[0]]} at ply {lost[0]}."
        if not _holds(match, noted.ending):
            shown = {name: match[name] for name in noted.ending}
            yield f"The match {match_id} ended as {noted.ending}, and shows {shown}."
    for promise, answer in zip(journal.promises, evidence.promised, strict=True):
        if not _holds(answer, promise.fields):
            yield f"{promise.action} was acknowledged, but {promise.path} does not show {promise.fields}."
    approved = {(each["list_id"], each["player_id"]) for each in evidence.payouts if each["approved_by"]}
    for approval in journal.approvals:
        if (approval.list_id, approval.player_id) not in approved:
            yield f"The approval of {approval.player_id}'s payout in {approval.list_id} is gone."


def counted_once(evidence: Evidence) -> Iterator[str]:
    """Gameplay's results against the record, the ladders, the blocks and the brackets. No retry made anything twice."""
    journal, ended = evidence.journal, [each for each in evidence.matches if each["status"] in ENDED]
    for kind, things, known in (
        ("match", evidence.matches, journal.matches.keys()),
        ("tournament", evidence.tournaments, set(journal.tournament_ids)),
    ):
        yield from (f"No bot was told of the {kind} {each['id']}." for each in things if each["id"] not in known)
    yield from _in_the_record(evidence, ended)
    yield from _on_the_ladders(evidence, ended)
    yield from _in_the_brackets(evidence, ended)
    mined = Counter(block["match_id"] for block in evidence.blocks if not block["voided_by"])
    won = {each["id"] for each in ended if each["kind"] == "rated" and each["result"] in ("1-0", "0-1")}
    for match_id, blocks in mined.items():
        if blocks > (match_id in won):
            yield f"The match {match_id} has {blocks} standing blocks, and {int(match_id in won)} rated wins."
    recorded = Counter((f["game"], f["player_id"], f["time_ms"]) for f in evidence.facts if f["type"] == "time")
    for time, acknowledged, count in _differences(journal.times, recorded):
        yield f"The time {time} was set {acknowledged} times, and is in the record {count} times."


def nothing_stuck(evidence: Evidence) -> Iterator[str]:
    yield from evidence.failures
    if (setbacks := evidence.journal.setbacks).total() > len(evidence.blows):
        yield f"More came to nothing than {len(evidence.blows)} faults explain: {dict(setbacks)}."
    if evidence.unsettled:
        yield evidence.unsettled
    if (status := evidence.season["status"]) != "closed":
        yield f"The season is still {status}."
    for kind, things, ends in (
        ("match", evidence.matches, ENDED),
        ("team match", evidence.team_matches, ("finished",)),
        ("tournament", evidence.tournaments, ("finished",)),
        ("payout", evidence.payouts, ("paid",)),
    ):
        yield from (f"The {kind} {each['id']} is {each['status']}." for each in things if each["status"] not in ends)
    for tournament in evidence.tournaments:
        yield from (f"The desk of {tournament['id']} has a {item['kind']} item." for item in tournament["desk"])
        if tournament["pot"]["set_sats"] and tournament["pot"]["status"] != "paid":
            yield f"The pot of {tournament['id']} is {tournament['pot']['status']}."
    for name, backlog in evidence.backlogs.items():
        if not backlog:
            yield f"{name} does not answer."
            continue
        if backlog.outbox_age_s:
            yield f"The outbox of {name} has an event that is unsent after {backlog.outbox_age_s:.0f} s."
        if backlog.parked:
            yield f"{name} has parked {backlog.parked:.0f} messages."
        if backlog.lag:
            yield f"{name} has yet to consume {backlog.lag:.0f} messages."


def paid_once(evidence: Evidence) -> Iterator[str]:
    """What arrived at each player's address, by the wallet's books, is what they won."""
    won = Counter((each["player_id"], each["sats"] * MSAT) for each in evidence.miners if each["sats"])
    for tournament in evidence.tournaments:
        pot = tournament["pot"]
        won.update((each["player_id"], each["sats"] * MSAT) for each in pot["winners"])
        if (total := sum(each["sats"] for each in pot["winners"])) > pot["set_sats"]:
            yield f"The pot of {tournament['id']} is {pot['set_sats']} sats, and its winners get {total}."
    received = Counter((player, msat) for player, amounts in evidence.received_msat.items() for msat in amounts)
    for (player, msat), times_won, times_paid in _differences(won, received):
        yield f"{player} won {msat / MSAT:g} sats {times_won} times, and was paid that {times_paid} times."


def audit_passes(evidence: Evidence) -> Iterator[str]:
    if evidence.audit_status:
        yield f"`league audit` exits with {evidence.audit_status}: {evidence.audit_output}"


def no_server_error(evidence: Evidence) -> Iterator[str]:
    yield from evidence.server_errors
    yield from (f"A service logged an error: {line}" for line in evidence.errors_logged)
    kills = Counter(each.process for each in evidence.blows if each.harm == "kill")
    for process, killed, ended in _differences(kills, Counter(evidence.restarts)):
        yield f"{process} ended {ended} times, and was killed {killed} times."


def monitored(evidence: Evidence) -> Iterator[str]:
    yield from (f"No data for {query}" for query in evidence.queries_without_data)


def thorough(evidence: Evidence) -> Iterator[str]:
    """A season that left something out proves nothing about it."""
    offer, finished = evidence.offer, [each for each in evidence.matches if each["status"] == "finished"]
    if len(evidence.matches) < evidence.least_matches:
        yield f"There were {len(evidence.matches)} matches, not {evidence.least_matches}."
    offered = {f"{g['id']} {mode['id']}" for g in (*offer.refereed_games, *offer.room_games) for mode in g["modes"]}
    offered |= {"from the queue", *offer.score_games, *(each["id"] for each in offer.formats)}
    offered |= {f"{game} team match" for game in offer.team_games}
    played = {f"{each['game']} {each['mode']}" for each in finished} | {game for game, _, _ in evidence.journal.times}
    played |= {f"from the {each['origin']['kind']}" for each in finished}
    played |= {each["plan"]["format"] for each in evidence.tournaments}
    played |= {f"{each['game']} team match" for each in evidence.team_matches}
    yield from (f"Nobody played {name}." for name in sorted(offered - played))
    long, refereed = count_long_games(evidence.matches)
    if 2 * long < refereed:
        yield f"Only {long} of {refereed} refereed games passed {LONG_GAME_MOVES} moves."
    if not evidence.miners:
        yield "Nobody mined a block."
    if len(evidence.blows) < evidence.planned_faults:
        yield f"Only {len(evidence.blows)} of {evidence.planned_faults} faults landed."
    yield from (f"The {each.harm} of {each.process} met no traffic." for each in evidence.blows if not each.in_flight)


CHECKS: dict[str, Callable[[Evidence], Iterator[str]]] = {
    "nothing-missing": nothing_missing,
    "counted-once": counted_once,
    "nothing-stuck": nothing_stuck,
    "paid-once": paid_once,
    "audit": audit_passes,
    "no-server-error": no_server_error,
    "monitored": monitored,
    "thorough": thorough,
}


def violations(evidence: Evidence) -> list[str]:
    return [f"{name}: {sentence}" for name, check in CHECKS.items() for sentence in check(evidence)]


def _in_the_record(evidence: Evidence, ended: list[Json]) -> Iterator[str]:
    for kind, results in (("result", ended), ("team-result", evidence.team_matches)):
        facts = [each for each in evidence.facts if each["type"] == kind]
        due = Counter((each["id"], number + 1) for each in results for number in range(each["revision"]))
        # A start that is called off leaves no match, and one entry.
        due |= Counter({(each["match_id"], 1) for each in facts if each.get("reason") == "not-started"})
        recorded = Counter((each["match_id"], each["revision"]) for each in facts)
        for (match_id, revision), _, count in _differences(due, recorded):
            yield f"Revision {revision} of the result of {match_id} is in the record {count} times."
    latest = {each["match_id"]: each for each in evidence.facts if each["type"] == "result"}
    for match in ended:
        if (fact := latest.get(match["id"])) and _gist(fact) != _gist(match):
            yield f"The record has another result or other moves for {match['id']} than the match shows."


def _gist(result: Json) -> tuple[object, ...]:
    return result["status"], result["moves"], [(side["player_ids"], side.get("place")) for side in result["sides"]]


def _on_the_ladders(evidence: Evidence, ended: list[Json]) -> Iterator[str]:
    due = Counter(
        (side["lineup_id"] or side["player_ids"][0], match["game"], match["mode"], match["kind"])
        for match in ended
        if match["status"] == "finished" and match["kind"] in ("casual", "rated") and _moves_elo(match["sides"])
        for side in match["sides"]
    )
    counted = Counter(
        {
            (row["lineup_id"] or row["player_id"], row["game"], row["mode"], row["kind"]): row["results"]
            for row in evidence.ratings
        }
    )
    for (holder, *ladder), finished, count in _differences(due, counted):
        yield f"{holder} finished {finished} matches of {' '.join(ladder)}, and the ladder counts {count}."


def _moves_elo(sides: list[Json]) -> bool:
    return not any(side["bot"] for side in sides) and (len(sides) == 2 or all(side["team"] for side in sides))


def _in_the_brackets(evidence: Evidence, ended: list[Json]) -> Iterator[str]:
    due = Counter(
        (match["id"], frozenset((min(side["player_ids"]), side["place"]) for side in match["sides"]))
        for match in ended
        if match["origin"]["kind"] == "tournament" and match["status"] == "finished"
    )
    counted: Counter[tuple[str, frozenset[tuple[str, int]]]] = Counter()
    for tournament in evidence.tournaments:
        players = {each["seed"]: min(each["player_ids"]) for each in tournament["entries"]}
        for game in (game for pairing in tournament["pairings"] for game in pairing["games"]):
            if game["match_id"] and game["places"] and not game["carried"]:
                counted[
                    game["match_id"],
                    frozenset(zip(map(players.__getitem__, game["seeds"]), game["places"], strict=True)),
                ] += 1
    for match_id in dict.fromkeys(match_id for (match_id, _), _, _ in _differences(due, counted)):
        yield f"The result of {match_id} is not in its tournament exactly once, as it was played."


def _differences(expected: Counter[Key], found: Counter[Key]) -> Iterator[tuple[Key, int, int]]:
    return ((key, expected[key], found[key]) for key in expected | found if expected[key] != found[key])


def _holds(shown: object, expected: object) -> bool:
    """An object may have further fields, and a list of objects further items."""
    if isinstance(expected, dict):
        return isinstance(shown, dict) and all(_holds(shown.get(name), value) for name, value in expected.items())
    if isinstance(expected, list) and expected and isinstance(expected[0], dict):
        return isinstance(shown, list) and all(any(_holds(each, item) for each in shown) for item in expected)
    return shown == expected
