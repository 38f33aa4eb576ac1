"""The audit's replay of Blockfill times."""

from dataclasses import asdict

import httpx
import pytest

from league_cli.audit.findings import Disagreement
from league_cli.audit.record import Auditor
from league_cli.audit.runs import check_sample
from league_cli.audit.sources import Site
from league_cli.bots.blockfill_keys import play
from league_contracts.score_weeks import Week
from league_rating.record.score_facts import VerifiedTime
from league_rating.settings import Settings
from league_replay_verifier.blockfill import engine, runs
from tests.rating.records import ANN, BOB, links_of

SEED, AT_MS = "5" * 32, Week.named("2027-03-22").starts_ms
HANDLING, INPUTS, TICKS = play(SEED, 2)
REPLAY = engine.Replay(1, SEED, 2, HANDLING, INPUTS)


def replayed(recorded_ticks=TICKS, status=200, **served):
    time_ms, replay_hash = runs.time_ms(recorded_ticks), runs.replay_hash(REPLAY)
    time = VerifiedTime("run", ANN, "blockfill", time_ms, AT_MS, blocks=2, replay_hash=replay_hash)
    auditor, run = Auditor(), asdict(REPLAY) | {"player_id": ANN, "ticks": recorded_ticks} | served
    for link in links_of([(Settings().score_settings(), AT_MS), (time, AT_MS)]):
        auditor.check(link)
    with httpx.Client(transport=httpx.MockTransport(lambda _: httpx.Response(status, json=run))) as http:
        return check_sample(Site("http://league.test", http), auditor.books, auditor.replay_hashes)


def test_an_honest_run_agrees():
    assert replayed() == 1


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ({"seed": "6" * 32}, "not the one whose hash"),
        ({"player_id": BOB}, "another player"),
        ({"ticks": TICKS + 1}, "or time than the record says"),
        ({"recorded_ticks": TICKS - 1}, "does not hold"),
        ({"status": 404}, "does not serve it"),
    ],
)
def test_a_run_that_is_not_the_recorded_time_disagrees(change, finding):
    with pytest.raises(Disagreement, match=finding):
        replayed(**change)
