"""One league is backed up under load, goes on paying, and is lost. The tests look at its restored copy."""

import stat
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.support.lightning import Lightning
from tests.support.payouts import balance_of, notices_of
from tests.support.player import SCHOLARS_MATE, play
from tests.support.restoring import (
    QUICK,
    WITHOUT_HISTORY,
    confirm_path,
    held,
    prize_pot,
    refusal_of,
    restored,
    succeeds,
)
from tests.support.waiting import eventually


class Load:
    """Games that are played to mate without a pause. `moves` counts those acknowledged, by match."""

    def __init__(self, league):
        self.league, self.moves, self.players, self.over = league, {}, {}, threading.Event()

    def play(self):
        while not self.over.is_set():
            match, players = self.league.start_game()
            self.players[match["id"]] = players
            for ply, move in enumerate(SCHOLARS_MATE):
                players[ply % 2].move(match, ply, move)
                self.moves[match["id"]] = ply + 1


def back_up_under_load(old, file):
    """Gives the load, its moves before the backup, and the winner of a game that was in Kafka but not yet rated."""
    load = Load(old)
    with ThreadPoolExecutor(2) as threads:
        running = [threads.submit(load.play) for _ in range(2)]
        try:
            eventually(lambda: len(load.moves) > 4, "games have been played")
            old.pause("rating")
            match, players = old.start_game()
            play(match, players, SCHOLARS_MATE)
            sent = "SELECT FROM league_gameplay.outbox WHERE sent AND key = $1 AND type LIKE '%MatchResult'"
            eventually(lambda: old.sql(sent, match["id"]), "the result has been sent")
            before = dict(load.moves)
            old.cli("backup", str(file))
            assert load.moves != before
        finally:
            load.over.set()
            old.resume("rating")
        for each in running:
            each.result()
    return load, before, players[0]


@pytest.fixture(scope="module")
def story(module_league, tmp_path_factory):
    old, file = module_league(QUICK), tmp_path_factory.mktemp("backup") / "league.backup"
    pots = SimpleNamespace(
        labelled=prize_pot(old),
        running=prize_pot(old, finished=False),
        unlabelled=prize_pot(old, keeps_metadata=False),
        mute=prize_pot(old, methods=WITHOUT_HISTORY),
    )
    # Approved, but their invoices are not fetched before the backup.
    for player in (pots.mute.first, pots.mute.second):
        player.account.tell(errors={"offer": 503})
    pots.mute.approve()
    pots.mute.wait_for(pots.mute.first, "receiver"), pots.mute.wait_for(pots.mute.second, "receiver")
    (old.folder.path / "music").mkdir()
    (old.folder.path / "music/credits.toml").write_text("# None yet.\n")

    old.sql("UPDATE league_accounts.last_backup SET taken_at = now() - interval '50 hours'")
    ages_s = [old.gauge("accounts", "league_backup_age_seconds")]
    load, before, unrated = back_up_under_load(old, file)
    ages_s.append(old.gauge("accounts", "league_backup_age_seconds"))

    for player in (pots.mute.first, pots.mute.second):
        player.account.tell(errors={})
    pots.mute.second.account.tell(min_msat=10**9)
    pots.mute.resolve(pots.mute.first, "retry")
    Lightning.of(old).pay(old.guest.post("/top-ups", pot_id=pots.labelled.id, sats=700)["invoice"])
    pots.running.enter_results([pots.running.first, pots.running.second])
    for pot in (pots.labelled, pots.running, pots.unlabelled):
        pot.approve(pot.first)
    receipts = {pot.id: pot.wait_for(pot.first, "paid") for pot in vars(pots).values()}
    new = restored(module_league, old, file, vars(pots).values())
    pots.mute.second.account.tell(min_msat=1_000)
    return SimpleNamespace(
        old=old,
        new=new,
        file=file,
        pots=pots,
        receipts=receipts,
        load=load,
        before=before,
        unrated=unrated,
        ages_s=ages_s,
    )


@pytest.fixture(scope="module")
def paused(story):
    """What the restored league shows once every payout is approved, and before an admin resumes."""
    admin, pots = story.new.admin, story.pots
    pots.labelled.wait_for(pots.labelled.first, "paid")
    pots.labelled.approve(), pots.unlabelled.approve()
    for pot, player in [(pots.labelled, pots.labelled.second), (pots.unlabelled, pots.unlabelled.first)]:
        pot.wait_for(player, "restore")
    pots.mute.wait_for(pots.mute.first, "restore"), pots.mute.wait_for(pots.mute.second, "restore")
    story.new.settle()
    return SimpleNamespace(
        restore=admin.get("/admin/restore"),
        holds=[each["hold"] for each in admin.items("/admin/held-payouts", page_size=2)],
        paid=[len(pot.wallet.paid) for pot in vars(pots).values()],
        notices=notices_of(admin),
        early=admin.refused("POST", confirm_path(pots.mute, pots.mute.second, "unpaid")),
        unconfirmed=admin.refused("POST", "/admin/restore/resume"),
    )


@pytest.fixture(scope="module")
def resumed(story, paused):
    story.new.admin.post("/admin/restore/resume", old_league_stopped=True)
    return story


def assert_each_paid_once(pot, top_up_sats=0):
    pot.wait_for(pot.first, "paid"), pot.wait_for(pot.second, "paid")
    assert (pot.first.account.received, pot.second.account.received) == ([500], [300])

    def balanced():
        entries = pot.ledger()
        assert balance_of(entries, "wallet") == pot.wallet.balance_msat == 1000 * (10_000 + top_up_sats - 802)
        assert [balance_of(entries, each) for each in ("prizes", "owed", "top-ups")] == [
            800_000,
            0,
            -1000 * top_up_sats,
        ]
        return entries

    return eventually(balanced)


def test_nothing_that_was_acknowledged_before_the_backup_is_missing(story):
    for match_id, count in story.before.items():
        assert story.new.guest.match(match_id)["moves"][:count] == SCHOLARS_MATE[:count]
    assert (story.new.folder.path / "music/credits.toml").read_text() == "# None yet.\n"


def test_each_result_is_rated_once_whether_it_had_been_consumed_or_was_still_in_kafka(story):
    story.new.settle()
    assert story.unrated.rating() == (1020, 1)
    finished = {row["id"] for row in story.new.sql("SELECT id FROM league_gameplay.matches WHERE status = 'finished'")}
    assert finished >= {match_id for match_id, count in story.before.items() if count == len(SCHOLARS_MATE)}
    for match_id in finished & story.load.players.keys():
        assert [each.rating() for each in story.load.players[match_id]] == [(1020, 1), (980, 1)]


def test_the_file_is_private_and_lacks_the_wallet_key(story):
    assert stat.S_IMODE(story.file.stat().st_mode) == 0o600
    assert [each.name for each in story.file.parent.iterdir()] == [story.file.name]
    with zipfile.ZipFile(story.file) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert story.unrated.id.encode() in content
    assert [each.name for each in story.old.folder.secrets.iterdir() if each.read_bytes() in content] == []
    assert "The wallet key opens every wallet (4)" in story.new.restore_output


def test_the_league_reports_the_age_of_its_last_backup(story):
    assert [age_s // 3_600 for age_s in story.ages_s] == [50, 0]


def test_a_folder_in_use_is_refused(story):
    assert "is in use" in refusal_of("restore", story.file, f"--data={story.new.folder.path}")


@pytest.mark.rule("payout.restore")
def test_nothing_is_paid_until_an_admin_resumes(story, paused):
    assert (paused.restore["status"], paused.holds, paused.paid) == ("paused", ["paused"] * 5, [1] * 4)
    assert paused.early["rule"] == paused.unconfirmed["rule"] == "payout.restore"
    assert paused.notices[f"{story.pots.mute.id}:payouts"] == "payout-stuck"


@pytest.mark.rule("payout.restore", "payout.once", "payout.ledger")
def test_the_history_tells_what_was_paid_and_topped_up_and_the_rest_goes_on_by_itself(resumed):
    pot = resumed.pots.labelled
    entries = assert_each_paid_once(pot, top_up_sats=700)
    assert pot.payout_of(pot.first)["preimage"] == resumed.receipts[pot.id]["preimage"]
    assert not [each for each in entries if each["kind"].startswith("outside")]
    assert balance_of(entries, "fees") == 2_000


@pytest.mark.rule("payout.restore")
def test_a_prize_that_was_won_only_after_the_backup_is_not_paid_again_when_it_is_won_again(resumed):
    pot = resumed.pots.running
    pot.enter_results([pot.first, pot.second])
    assert pot.wait_for(pot.first, "paid")["preimage"] == resumed.receipts[pot.id]["preimage"]
    assert not pot.summary()["may_withdraw"]
    pot.approve()
    assert_each_paid_once(pot)


@pytest.mark.rule("payout.restore")
def test_a_payment_without_a_label_holds_its_pot_until_an_admin_says_whose_it_is(resumed):
    pot, admin = resumed.pots.unlabelled, resumed.new.admin
    (suspect,) = held(pot, pot.first, "found")["suspects"]
    assert held(pot, pot.second, "found")["suspects"] == []
    assert (suspect["payment_hash"], len(pot.wallet.paid)) == (resumed.receipts[pot.id]["payment_hash"], 1)
    named = {"payment_hash": suspect["payment_hash"]}
    assert "another amount" in admin.refused("POST", confirm_path(pot, pot.second, "paid"), **named)["detail"]
    admin.post(confirm_path(pot, pot.first, "paid"), **named)
    assert_each_paid_once(pot)
    found = {each["id"]: each["player_id"] for each in admin.items("/admin/found-payments", page_size=2)}
    assert found[suspect["id"]] == pot.first.id


@pytest.mark.rule("payout.restore", "payout.once")
def test_without_a_history_an_admin_confirms_each_open_payout(resumed):
    pot, admin = resumed.pots.mute, resumed.new.admin
    held(pot, pot.first, "no-history"), held(pot, pot.second, "no-history")
    assert len(pot.wallet.paid) == 1
    receipt = {name: resumed.receipts[pot.id][name] for name in ("payment_hash", "preimage")}
    path = confirm_path(pot, pot.first, "paid")
    assert admin.refused("POST", path, **receipt | {"preimage": "00" * 32})["status"] == 422
    admin.post(path, **receipt)
    assert "knows this" in admin.refused("POST", confirm_path(pot, pot.second, "paid"), **receipt)["detail"]
    admin.post(confirm_path(pot, pot.second, "unpaid"), reason="Not in the wallet")
    assert_each_paid_once(pot)
    resumed.new.settle()
    logged = {row["action"] for row in resumed.new.sql("SELECT action FROM league_accounts.role_uses")}
    assert logged >= {"ResumePayouts", "ConfirmPayoutPaid", "ConfirmPayoutUnpaid"}


def test_the_restored_league_plays_on_and_passes_the_audit(resumed):
    new = resumed.new
    match, players = new.start_game()
    play(match, players, SCHOLARS_MATE)
    new.settle()
    assert players[0].rating() == (1020, 1)
    assert "The record agrees" in succeeds("audit", new.url)
