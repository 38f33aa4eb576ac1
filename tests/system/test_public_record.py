"""Tournaments and prizes in the record, its signed notes, and the audit of all that."""

import json

import pytest

from league_contracts.record_pb2 import PrizeReported, ReportedPrize
from tests.cli.tournament_records import audit_file, forged, setting
from tests.support.chat import Relay
from tests.support.lightning import Lightning
from tests.support.payouts import PayoutList, Pot, winner
from tests.support.rated_games import advance_to, advance_to_next_day, member, win
from tests.support.tournament_play import KNOCKOUT, Running
from tests.support.waiting import eventually
from tests.system.test_audit import audit


@pytest.fixture(scope="module")
def league(module_league):
    return module_league({"rating": {"min_moves": 2, "season_weeks": 1}, "accounts": {"nostr_relay_timeout_s": 2}})


def facts_of(league, run):
    league.settle()
    facts = (json.loads(each["body"])["fact"] for each in league.guest.items("/record"))
    return [fact for fact in facts if fact.get("prize", fact).get("tournament_id") == run.id]


def types_of(league, run):
    return [fact["type"] for fact in facts_of(league, run)]


def notes(league, **query):
    league.settle()
    return league.guest.items("/record/signed", page_size=2, **query)


def published(league, **query):
    return eventually(lambda: (found := notes(league, **query)) and all(each["relays"] for each in found) and found)


def test_the_head_is_signed_once_a_day_and_published(league):
    advance_to_next_day(league)
    before = len(notes(league, what="head"))
    league.sign_in()
    league.advance(3_600)
    assert len(notes(league, what="head")) == before
    last = league.guest.items("/record")[-1]
    advance_to_next_day(league)
    newest, *earlier = published(league, what="head")
    assert len(earlier) == before
    assert newest["entry_number"] >= last["number"]
    (entry,) = league.guest.get("/record", after=newest["entry_number"] - 1, page_size=1)["items"]
    assert ["head", str(entry["number"]), entry["hash"]] in newest["event"]["tags"]
    key = league.guest.get("/record/signed")["public_key"]
    assert Relay(league).stored(authors=[key], ids=[newest["event"]["id"]]) == [newest["event"]]
    assert league.guest.refused("GET", "/record/signed?what=tail")["status"] == 400


@pytest.mark.rule("tournament.draw")
def test_a_relay_that_is_down_holds_up_no_draw_and_gets_the_entry_list_later(league):
    relay = Relay(league)
    league.pause("relay")
    try:
        run = Running(league, 2, **KNOCKOUT)
        assert (run.now()["status"], types_of(league, run)) == ("running", ["entry-list", "draw"])
        (note,) = notes(league, tournament_id=run.id)
        assert (note["relays"], note["waiting_relays"]) == ([], [relay.url])
        eventually(lambda: "did not take a signed note" in league.log("accounts"), "the first try has failed")
    finally:
        league.resume("relay")
    assert published(league, tournament_id=run.id)[0]["waiting_relays"] == []
    (event,) = relay.stored(ids=[note["event"]["id"]])
    assert event["content"].endswith("\n".join(sorted(each.id for each in run.players)))

    secret_hash = league.guest.get(f"{run.path}/draw")["secret_hash"]
    assert facts_of(league, run)[0]["secret_hash"] == secret_hash == event["tags"][-1][-1]
    run.cancel()
    *_, lots, cancellation = facts_of(league, run)
    assert (lots["secret"], cancellation["type"]) == (league.guest.get(f"{run.path}/draw")["secret"], "cancellation")


def test_a_prize_that_overtakes_its_places_is_recorded_after_them(league):
    run = Running(league, 2, **KNOCKOUT, directed=True, prizes={"fixed_sats": [7]})
    prize = ReportedPrize(tournament_id=run.id, revision=1, player_id=run[1].id, sats=7)
    for what in ("approval", "withdrawal"):
        league.sql(
            """INSERT INTO league_payouts.outbox (topic, key, type, payload, request_id)
               VALUES ('payouts.record', $1, 'league.v1.PrizeReported', $2, '')""",
            *(run.id, PrizeReported(list_id=run.id, at_ms=1, what=what, prize=prize).SerializeToString()),
        )
    eventually(lambda: len(league.sql("SELECT FROM league_rating.early_prizes")) == 2, "both wait")
    assert types_of(league, run) == ["entry-list", "draw"]
    run.finish()
    assert types_of(league, run)[-3:] == ["places", "approval", "withdrawal"]


@pytest.fixture(scope="module")
def paid_run(league):
    """A knockout whose final was played, and then corrected. Its winner is disqualified, and the others are paid."""
    run = Running(league, [winner(league) for _ in range(3)], **KNOCKOUT, prizes={"fixed_sats": [500, 300, 200]})
    run.win(run.game(2, 3), 2)
    run.win(run.game(1, 2), 1)
    run.enter(run.game(1, 2), 2)
    league.admin.post(f"{run.path}/entries/{run.entries()[2]['id']}/dismissal", disqualify=True, reason="Cheated.")
    run.pot = Pot(league, run.now())
    run.pot.connect(10_000)
    run.pot.approve()
    run.pot.wait_for(run[1], "paid"), run.pot.wait_for(run[3], "paid")
    return run


@pytest.fixture(scope="module")
def download(league, paid_run, tmp_path_factory):
    """With a paid season too, as the audit saves it."""
    season, miner = league.admin.post("/admin/seasons", name="Spring"), winner(league, member(league))
    win(league, miner, member(league), moves=2)
    league.admin.put("/admin/league-wallet", uri=Lightning.of(league).wallet(6_000).uri)
    advance_to(league, season["ends_ms"])
    league.admin.post(f"/admin/seasons/{season['number']}/close-review")
    eventually(lambda: league.admin.get("/admin/league-wallet")["wallet"]["status"] == "connected")
    league.settle()
    payouts = PayoutList(league, f"season-{season['number']}")
    payouts.approve()
    payouts.wait_for(miner, "paid")
    advance_to_next_day(league)
    published(league)
    saved = tmp_path_factory.mktemp("audit") / "saved.jsonl"
    done = audit(league, league.url, "--save", saved, *witnesses(league))
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout, [json.loads(line) for line in saved.read_text().splitlines()]


def witnesses(league):
    key = league.guest.get("/record/signed")["npub"]
    return "--relay", Relay(league).url, "--key", key, "--blocks", f"{league.stand_ins_url}/bitcoin"


@pytest.mark.rule("payout.ledger", "payout.private")
def test_each_revision_of_the_places_and_each_receipt_is_recorded_and_nothing_private(league, paid_run):
    run, facts = paid_run, facts_of(league, paid_run)
    places = [(fact["places"], fact.get("disqualified")) for fact in facts if fact["type"] == "places"]
    assert places == [([1, 2, 3], None), ([2, 1, 3], None), ([2, 1, 3], [2])]
    receipts = {fact["prize"]["player_id"]: fact for fact in facts if fact["type"] == "receipt"}
    assert {who: each["prize"]["sats"] for who, each in receipts.items()} == {run[1].id: 300, run[3].id: 200}
    booked = {(each["payment_hash"], each["preimage"]) for each in run.pot.ledger() if each["kind"] == "payment"}
    assert {(each["payment_hash"], each["preimage"]) for each in receipts.values()} == booked
    private = (run[1].account.address, run[1].account.invoices[0]["invoice"], "Satoshi", "Cheated", "As I saw")
    assert not any(text in json.dumps(league.guest.items("/record")) for text in private)


def test_the_league_agrees_with_its_relay_and_the_block_source_and_with_a_rebuild(league, download):
    summary, links = download
    assert "Prizes approved: 3, 2600 sats. Paid: 3, 2600 sats." in summary
    assert "The draws' blocks are your source's." in summary
    assert f"The latest is entry {len(links)}." in summary
    assert "whose match is not in the record" not in summary
    assert "The outcome is the same." in league.cli("rebuild")


def swap_places(entry):
    one, other = entry["fact"]["sides"]
    one["place"], other["place"] = other["place"], one["place"]


@pytest.mark.parametrize(
    ("kind", "holding", "change", "finding"),
    [
        ("result", '"changes"', swap_places, "but the rules give a"),
        (
            "result",
            '"tournament", "reason": "resignation"',
            swap_places,
            "but the match's players or result are others",
        ),
        ("result", '"changes"', setting("outcome.changes.0.after", lambda old: old + 1), "but the rules give a"),
        ("result", '"block"', setting("outcome.block.reward_sats", 4_200), "it records the `block`"),
        ("draw", "", setting("fact.order", lambda old: old[::-1]), "as number 1, but block"),
        ("approval", '"sats": 300', setting("fact.prize.sats", 500), "it is 500 sats, but the record gives 300"),
        ("receipt", '"season"', setting("fact.prize.sats", 4_200), "but 2100 were approved"),
    ],
    ids=["result", "result in a tournament", "rating", "block", "draw", "prize", "receipt"],
)
def test_a_download_that_is_changed_and_hashed_anew_is_caught(download, tmp_path, kind, holding, change, finding):
    done = audit_file(tmp_path, forged(download[1], kind, change, holding))
    assert (done.exit_code, finding in done.output) == (1, True), done.output


def test_a_change_that_only_the_relays_heads_can_show_is_caught_by_them(league, download, tmp_path):
    rewritten = forged(download[1], "account", setting("occurred_ms", lambda old: old - 1))
    assert audit_file(tmp_path, rewritten).exit_code == 0
    for links, finding in ((rewritten, "has been changed since"), (download[1][:-1], "its end was cut off")):
        done = audit_file(tmp_path, links, *witnesses(league))
        assert (done.exit_code, finding in done.output) == (1, True), done.output
