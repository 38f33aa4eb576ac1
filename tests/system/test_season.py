"""`league simulate season`: a short season under faults, and each check against the damage that it is there to find."""

import asyncio
import copy
import json
import subprocess
import sys
from dataclasses import dataclass, replace

import pytest

from league_cli.bots.nostr import address_of
from league_cli.simulation.checks import CHECKS, violations
from league_cli.simulation.evidence import Backlog, Evidence
from league_cli.simulation.report import in_words
from league_cli.simulation.running import played_season
from league_cli.simulation.season import SETTINGS
from league_tournaments.formats.engine import FORMAT_IDS
from tests.support.lightning import Account, Lightning


@dataclass
class Outcome:
    report: dict
    sound: Evidence
    # After `damage`, which also names what it has hit.
    damaged: Evidence
    hit: dict


def damage(league, evidence):
    """Does to the real league what a bug might have."""
    game = next(each for each in evidence.matches if each["game"] == "chess" and len(each["moves"]) > 10)
    forget = "UPDATE league_gameplay.matches SET summary = summary #- '{moves,-1}' #- '{movers,-1}' WHERE id = $1"
    league.sql(forget, game["id"])

    rated = next(each for each in evidence.ratings if each["player_id"])["player_id"]
    league.sql("UPDATE league_rating.standings SET wins = wins + 1 WHERE holder_id = $1", rated)

    unplayed, _ = league.start_game(mode="daily")
    league.sql(
        """INSERT INTO league_payouts.parked_events (event_id, topic, key, type, payload, request_id, error)
           VALUES (gen_random_uuid(), 'rating.seasons', 'planted', '', '', '', 'Planted.')"""
    )

    miner = evidence.miners[0]
    Account(Lightning.of(league), address_of(miner["player_id"])).deposit(miner["sats"])
    return {"game": game["id"], "rated": rated, "unplayed": unplayed["id"], "miner": miner["player_id"]}


@pytest.fixture(scope="module")
def outcome(module_league):
    league = module_league(SETTINGS)

    async def play():
        async with played_season(league, seed=1, matches=1, with_faults=True, tell=print) as played:
            sound = await played.evidence()
            assert violations(sound) == []
            hit = await asyncio.to_thread(damage, league, sound)
            return Outcome(played.report(sound), sound, await played.evidence(), hit)

    return asyncio.run(play())


def test_a_short_season_under_faults_breaks_nothing_and_says_what_it_was_made_of(outcome):
    report, mix = outcome.report, outcome.report["mix"]
    assert (report["violations"], report["faults"]) == ([], 7)
    assert {"kafka", "postgres", "redis", "gameplay", "payouts"} <= {each["process"] for each in report["fault_log"]}
    assert {each["harm"] for each in report["fault_log"]} == {"kill", "pause"}
    assert report["repeated_requests"] > 0
    assert set(mix["tournaments"]) == set(FORMAT_IDS)
    assert sum(mix["games"].values()) == sum(mix["endings"].values()) == report["matches"]
    assert report["payments"] == len(outcome.sound.payouts) > len(outcome.sound.miners)
    assert "Violations: none" in in_words(report | {"seconds": 1})


@pytest.mark.parametrize(
    ("check", "sentence"),
    [
        ("nothing-missing", "The match {game} lacks the acknowledged move"),
        ("counted-once", "{rated} finished"),
        ("counted-once", "No bot was told of the match {unplayed}"),
        ("counted-once", "The record has another result or other moves for {game}"),
        ("nothing-stuck", "The match {unplayed} is playing"),
        ("nothing-stuck", "payouts has parked 1 messages"),
        ("paid-once", "{miner} won"),
        ("audit", "exits with 1: The record DISAGREES"),
    ],
)
def test_damage_to_the_league_is_found(outcome, check, sentence):
    found = list(CHECKS[check](outcome.damaged))
    assert any(sentence.format_map(outcome.hit) in each for each in found), found


def first(things, **fields):
    return next(each for each in things if fields.items() <= each.items())


def bracket_game(evidence):
    games = (game for each in evidence.tournaments for pairing in each["pairings"] for game in pairing["games"])
    return next(game for game in games if game["match_id"] and len(set(game["places"])) == 2 and not game["carried"])


def pot(evidence):
    return next(each["pot"] for each in evidence.tournaments if each["pot"]["set_sats"])


def without_moves(evidence):
    for match in evidence.matches:
        match["move_sides"] = match["move_sides"][:20]


# The check, what it must say, and the change to the evidence.
PLANTED = [
    ("nothing-missing", "is gone", lambda it: it.matches.pop()),
    (
        "nothing-missing",
        "ended as",
        lambda it: first(it.matches, reason="resignation", status="finished").update(result=None),
    ),
    ("nothing-missing", "was acknowledged", lambda it: it.promised[0].update(member=False)),
    ("nothing-missing", "A sign-up", lambda it: [each["items"].clear() for each in it.promised if "items" in each]),
    ("nothing-missing", "The approval", lambda it: it.payouts[0].update(approved_by=None)),
    ("counted-once", "in the record 2 times", lambda it: it.facts.append(first(it.facts, type="result"))),
    ("counted-once", "in the record 0 times", lambda it: it.facts.remove(first(it.facts, type="result"))),
    ("counted-once", "in the record 2 times", lambda it: it.facts.append(first(it.facts, type="team-result"))),
    ("counted-once", "The time", lambda it: it.facts.append(first(it.facts, type="time"))),
    ("counted-once", "2 standing blocks", lambda it: it.blocks.append(first(it.blocks, voided_by=None))),
    ("counted-once", "in its tournament", lambda it: bracket_game(it)["places"].reverse()),
    ("counted-once", "of the tournament", lambda it: it.tournaments[0].update(id="twin")),
    ("nothing-stuck", "The season is still", lambda it: it.season.update(status="review")),
    ("nothing-stuck", "The tournament", lambda it: it.tournaments[0].update(status="running")),
    ("nothing-stuck", "The team match", lambda it: it.team_matches[0].update(status="locked")),
    ("nothing-stuck", "The desk", lambda it: it.tournaments[0]["desk"].append({"kind": "refused"})),
    ("nothing-stuck", "The pot", lambda it: pot(it).update(status="open")),
    ("nothing-stuck", "The payout", lambda it: it.payouts[0].update(status="waiting")),
    ("nothing-stuck", "The outbox of rating", lambda it: it.backlogs.update(rating=Backlog(90, 0, 0))),
    ("nothing-stuck", "yet to consume", lambda it: it.backlogs.update(rating=Backlog(0, 0, 3))),
    ("nothing-stuck", "does not answer", lambda it: it.backlogs.update(rating=None)),
    ("nothing-stuck", "Waited", lambda it: it.failures.append("Waited for a draw.")),
    ("paid-once", "paid that 0 times", lambda it: it.received_msat[it.miners[0]["player_id"]].clear()),
    ("paid-once", "its winners get", lambda it: pot(it).update(set_sats=1)),
    ("no-server-error", "wrong", lambda it: it.server_errors.append("Something went wrong.")),
    ("no-server-error", "logged an error", lambda it: it.errors_logged.append("background task failed")),
    ("no-server-error", "accounts ended 3 times", lambda it: it.restarts.update(accounts=3)),
    ("nothing-stuck", "More came to nothing", lambda it: it.journal.setbacks.update({"an invite": 8})),
    ("thorough", "from the queue", lambda it: [each["origin"].update(kind="invite") for each in it.matches]),
    ("monitored", "No data", lambda it: it.queries_without_data.append("league_moves_total")),
    (
        "thorough",
        "Nobody played go blitz",
        lambda it: it.offer.refereed_games.append({"id": "go", "modes": [{"id": "blitz"}]}),
    ),
    ("thorough", "Nobody played ladder", lambda it: it.offer.formats.append({"id": "ladder"})),
    ("thorough", "passed 20 moves", without_moves),
    ("thorough", "faults landed", lambda it: it.blows.pop()),
    ("thorough", "met no traffic", lambda it: it.blows.append(replace(it.blows[0], in_flight=0))),
]


@pytest.mark.parametrize(("check", "sentence", "plant"), PLANTED, ids=[f"{each[0]}: {each[1]}" for each in PLANTED])
def test_a_fault_that_is_planted_in_the_evidence_is_found(outcome, check, sentence, plant):
    promises = outcome.sound.journal.promises
    evidence = copy.deepcopy(outcome.sound, {id(promises): promises})
    plant(evidence)
    found = list(CHECKS[check](evidence))
    assert any(sentence in each for each in found), found


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_full_season_under_faults_has_no_violation(seed):
    command = [sys.executable, "-m", "league_cli", "simulate", "season", f"--seed={seed}", "--faults", "--json"]
    command.append("--monitoring")
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    report = json.loads(done.stdout)
    assert (report["violations"], done.returncode) == ([], 0)
    assert report["matches"] >= 2_000
    assert report["faults"] >= 30
