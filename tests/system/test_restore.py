"""Restores in other circumstances: stopped leagues, older schemas, existing clusters, lost keys, awkward wallets."""

import asyncio
import json
import zipfile

import pytest

from league_cli.backup.connecting import own_postgres
from league_cli.backup.events import send_unconsumed_again
from league_cli.services import BACKENDS
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.settings import Stack
from league_runtime.migrations import apply_missing, enter_schema, migrations_of
from league_runtime.packages import package_of
from tests.support.launching import play_a_rated_result
from tests.support.lightning import Account, Lightning
from tests.support.payouts import PayoutList, publish_address, winner
from tests.support.rated_games import advance_to, advance_to_next_day, member, win
from tests.support.restoring import QUICK, confirm_path, held, prize_pot, refusal_of, restored, succeeds
from tests.support.waiting import eventually

PLAYER = "ab" * 32


def in_database(folder, work):
    async def run():
        async with own_postgres(folder, Stack()) as connection, connection.transaction():
            return await work(connection)

    return asyncio.run(run())


def tables_of(file):
    """The rows of each, in any order."""
    with zipfile.ZipFile(file) as archive:
        return {name: sorted(archive.read(name).splitlines()) for name in archive.namelist() if "tables/" in name}


@pytest.mark.long
def test_a_stopped_league_with_older_schemas_is_backed_up_and_migrated_as_it_is_restored(tmp_path):
    old, new, file = DataFolder(tmp_path / "old"), DataFolder(tmp_path / "new"), tmp_path / "league.backup"

    async def as_it_once_was(connection):
        await enter_schema(connection, "league_accounts")
        await apply_missing(connection, [each for each in migrations_of("accounts") if "/0001_" in each.name])
        await connection.execute(
            """INSERT INTO players (id, name, name_key, name_order, name_shape, name_fragments, joined_ms)
               VALUES ($1, $2, 'a', 'a', 'a', '{}', 1)""",
            *(PLAYER, "Grün\\specht\t♞"),
        )

    async def check(connection):
        for service in BACKENDS:
            applied = await connection.fetchval(f"SELECT count(*) FROM {package_of(service)}.migrations")
            assert applied == len(migrations_of(service))
        # A later migration fills this table from the players.
        select = "SELECT p.name FROM league_accounts.nostr_profiles JOIN league_accounts.players p ON id = player_id"
        assert await connection.fetchval(select) == "Grün\\specht\t♞"
        await check_which_events_are_sent_again(connection)

    old.path.mkdir()
    old.set_up(sandbox=False)
    (old.path / "league.toml").write_text(f"[rating]\nk = 24\n[payouts]\nwallet_key = '{'k' * 32}'")
    in_database(old, as_it_once_was)
    succeeds("backup", file, f"--data={old.path}")
    assert f"league up --data {new.path}" in succeeds("restore", file, f"--data={new.path}")
    assert ((new.path / "league.toml").read_text(), new.identity().sandbox) == ("[rating]\nk = 24\n", False)
    in_database(new, check)


async def check_which_events_are_sent_again(connection):
    """Each is a `BlocksMined`, which payouts consumes."""
    events = {
        "consumed": ("a", 3, True),
        "on its way": ("a", 2, False),
        "on its way for days": ("b", 100, False),
        "from before the service read its type": ("c", 100, False),
        "that overtook it": ("c", 1, True),
    }
    for name, (key, age_hours, consumed) in events.items():
        event_id = await connection.fetchval(
            """INSERT INTO league_rating.outbox (topic, key, type, payload, request_id, created_at, sent)
               VALUES ('t', $1, 'league.v1.BlocksMined', '', $2, now() - $3 * interval '1 hour', true)
               RETURNING event_id""",
            *(key, name, age_hours),
        )
        for service in BACKENDS if consumed else set(BACKENDS) - {"payouts"}:
            await connection.execute(f"INSERT INTO {package_of(service)}.consumed_events VALUES ($1)", event_id)
    assert await send_unconsumed_again(connection) == 2
    unsent = await connection.fetch("SELECT request_id FROM league_rating.outbox WHERE NOT sent ORDER BY position")
    assert [row[0] for row in unsent] == ["on its way", "on its way for days"]


@pytest.mark.long
def test_a_league_on_an_existing_database_needs_no_folder_and_only_an_empty_one_is_filled(fresh_league, tmp_path):
    old, file, again = fresh_league(), tmp_path / "league.backup", tmp_path / "again.backup"
    play_a_rated_result(old)
    prize_pot(old)
    server, key = old.database_url.removesuffix("postgres"), (old.folder.secrets / "wallet-key").read_text()
    old.sql("CREATE DATABASE empty")

    def on(database, **more):
        return {"cwd": tmp_path, "LEAGUE_STACK_DATABASE_URL": server + database, "LEAGUE_SITE_SANDBOX": "true"} | more

    assert "holds no league" in refusal_of("backup", file, **on("empty"))
    succeeds("backup", file, **on("postgres"))
    assert "already holds a league" in refusal_of("restore", file, **on("postgres"))
    assert "is of a sandbox" in refusal_of("restore", file, **on("empty", LEAGUE_SITE_SANDBOX="false"))
    old_kafka = on("empty", LEAGUE_STACK_KAFKA_SERVERS=json.dumps([old.kafka_address]))
    assert "Kafka still has" in refusal_of("restore", file, **old_kafka)
    assert "still connected" in refusal_of("resend", **on("postgres"))
    assert "would overtake" in refusal_of("resend", **old_kafka)
    assert "opens none" in refusal_of("restore", file, **on("empty", LEAGUE_PAYOUTS_WALLET_KEY="x" * 32))
    assert "opens every wallet" in succeeds("restore", file, **on("empty", LEAGUE_PAYOUTS_WALLET_KEY=key))
    succeeds("backup", again, **on("empty"))

    before, after = tables_of(file), tables_of(again)
    changed = {name.rpartition("/")[2] for name in before if before[name] != after[name]}
    assert changed - {"outbox", "last_backup"} == {"payouts", "restores", "restored_pots", "restored_lists"}
    assert sorted(tmp_path.iterdir()) == [again, file]


@pytest.mark.long
@pytest.mark.rule("payout.restore")
def test_without_the_key_the_wallets_are_locked_and_nothing_is_paid_twice_through_a_new_connection(
    fresh_league, tmp_path
):
    old, file, wrong = fresh_league(QUICK), tmp_path / "league.backup", tmp_path / "wrong-key"
    same, other = prize_pot(old), prize_pot(old)
    old.cli("backup", str(file))
    for pot in (same, other):
        pot.approve(pot.first)
        pot.wait_for(pot.first, "paid")
    wrong.write_text("x" * 48)
    assert "opens none" in refusal_of("restore", file, f"--data={tmp_path / 'new'}", f"--wallet-key-file={wrong}")
    assert not (tmp_path / "new").exists()

    new = restored(fresh_league, old, file, [same, other], with_key=False)
    assert "locked without the wallet key: 2 of 2" in new.restore_output
    new.admin.post("/admin/restore/resume", old_league_stopped=True)
    for pot, uri in [(same, same.wallet.uri), (other, other.wallet.another_uri())]:
        pot.approve()
        assert "lost the key" in held(pot, pot.first, "no-history")["hold_detail"]
        new.admin.put(f"{pot.path}/wallet", uri=uri)
        pot.wait_for(pot.first, "paid")
    same.wait_for(same.second, "paid")
    eventually(lambda: "not the one in the backup" in other.payout_of(other.second)["hold_detail"])
    new.admin.post(confirm_path(other, other.second, "unpaid"))
    other.wait_for(other.second, "paid")
    assert [each.account.received for pot in (same, other) for each in (pot.first, pot.second)] == [[500], [300]] * 2
    assert new.admin.get("/admin/restore")["status"] == "reconciled"


@pytest.mark.long
@pytest.mark.rule("payout.restore")
def test_payments_under_way_and_other_spending_hold_a_pot_until_they_are_explained(fresh_league, tmp_path):
    old, file = fresh_league(QUICK), tmp_path / "league.backup"
    shown, hidden = prize_pot(old, pay=["hang", "succeed"]), prize_pot(old, pay="hang", lists_unpaid=False)
    spent = prize_pot(old)
    old.cli("backup", str(file))
    for pot in (shown, hidden):
        pot.approve(pot.first)
        pot.wallet.wait_under_way()
    spent.wallet.withdraw(70)
    for _ in range(45):
        spent.wallet.deposit(1)

    new = restored(fresh_league, old, file, [shown, hidden, spent])
    new.admin.post("/admin/restore/resume", old_league_stopped=True)
    for pot in (shown, hidden, spent):
        pot.approve(pot.first)
    held(shown, shown.first, "under-way")
    assert new.admin.refused("POST", confirm_path(shown, shown.first, "unpaid"))["rule"] == "payout.restore"
    assert "holds less than its history explains" in held(hidden, hidden.first, "no-history")["hold_detail"]
    for pot in (shown, hidden):
        pot.wallet.finish()
        new.admin.post(f"{pot.path}/wallet/check")
        pot.wait_for(pot.first, "paid")
        held(pot, pot.second, None)

    held(spent, spent.first, "found")
    (found,) = [each for each in new.admin.items("/admin/found-payments") if not each["player_id"]]
    assert (found["msat"], spent.first.account.received) == (70_000, [])
    new.admin.post(f"/admin/found-payments/{found['id']}/dismiss", reason="The organiser's pizza")
    spent.wait_for(spent.first, "paid")
    assert [pot.first.account.received for pot in (shown, hidden, spent)] == [[500]] * 3


@pytest.mark.long
@pytest.mark.rule("payout.restore", "payout.season")
def test_a_season_that_was_paid_after_the_backup_is_not_paid_again_even_after_a_second_restore(fresh_league, tmp_path):
    old, file = fresh_league(QUICK | {"rating": {"season_weeks": 1, "min_moves": 2}}), tmp_path / "league.backup"
    advance_to_next_day(old)
    season = old.admin.post("/admin/seasons", name="Spring")
    ann, bob = winner(old, member(old)), winner(old, member(old))
    win(old, ann, member(old), moves=2), win(old, bob, member(old), moves=2)
    wallet = Lightning.of(old).wallet(10_000)
    old.admin.put("/admin/league-wallet", uri=wallet.uri)
    eventually(lambda: old.admin.get("/admin/league-wallet")["wallet"]["status"] == "connected")
    old.cli("backup", str(file))

    def close(league):
        advance_to(league, season["ends_ms"])
        league.admin.post(f"/admin/seasons/{season['number']}/close-review")
        league.settle()
        return PayoutList(league, f"season-{season['number']}")

    payouts = close(old)
    payouts.approve(ann)
    payouts.wait_for(ann, "paid")
    wallet.tell(errors={"list_transactions": "INTERNAL"})
    between = restored(fresh_league, old, file)
    between.cli("backup", str(file))
    new = restored(fresh_league, between, file)
    wallet = Account(Lightning.of(new), wallet.address).tell(errors={})
    publish_address(new, bob, bob.account.address)
    new.admin.post("/admin/restore/resume", old_league_stopped=True)
    payouts = close(new)
    payouts.wait_for(ann, "paid")
    payouts.approve()
    payouts.wait_for(bob, "paid")
    assert wallet.paid == [(ann.account.address, 2_100), (bob.account.address, 2_100)]
    assert "The record agrees" in succeeds("audit", new.url)


@pytest.mark.long
@pytest.mark.rule("payout.restore")
def test_another_wallet_a_late_payment_or_a_refill_does_not_get_a_prize_paid_again(fresh_league, tmp_path):
    old, file = fresh_league(QUICK), tmp_path / "league.backup"
    replaced, late, refilled = prize_pot(old), prize_pot(old), prize_pot(old, keeps_history=False)
    old.cli("backup", str(file))
    first_wallet = replaced.wallet
    replaced.connect(10_000)
    for pot in (replaced, refilled):
        pot.approve(pot.first)
        pot.wait_for(pot.first, "paid")
    assert (len(first_wallet.paid), len(replaced.wallet.paid)) == (0, 1)

    new = restored(fresh_league, old, file, [replaced, late, refilled])
    new.admin.post("/admin/restore/resume", old_league_stopped=True)
    held(replaced, replaced.first, None)
    new.admin.put(f"{replaced.path}/wallet", uri=replaced.wallet.uri)
    assert replaced.payout_of(replaced.second)["hold"]
    replaced.wait_for(replaced.first, "paid")
    assert replaced.first.account.received == [500]

    held(late, late.first, None)
    late.wallet.withdraw(500)
    new.admin.post(f"{late.path}/wallet/check")
    held(late, late.first, "found")

    held(refilled, refilled.first, "no-history")
    refilled.wallet.deposit(501)
    new.admin.post(f"{refilled.path}/wallet/check")
    eventually(lambda: any(each["kind"] == "outside-in" and each["msat"] == 501_000 for each in refilled.ledger()))
    # A check reads the history before it books the balance.
    assert "holds less than its history explains" in held(refilled, refilled.first, "no-history")["hold_detail"]
