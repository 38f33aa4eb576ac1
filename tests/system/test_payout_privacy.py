"""Where addresses and wallet secrets must never be."""

import json
import secrets
from collections import defaultdict
from urllib.parse import parse_qs, urlsplit

import pytest

from league_cli.services import BACKENDS
from league_gateway.http.routes import routed_methods
from league_runtime.packages import package_of
from tests.support.payouts import finished_with_pot, winner


def responses(player, pot, players):
    """Every GET of the API, about the tournament and about each player."""
    paths = {
        method.route.path.removeprefix("/api/v1").format_map(defaultdict(lambda each=each: each, season="1"))
        for method in routed_methods(sandbox=True)
        for each in (pot.id, *(player.id for player in players))
        if method.route.verb == "GET" and ("{id}" in method.route.path or method.served_by == "payouts")
    }
    return "\n".join(player.send("GET", path).text for path in sorted(paths))


def events(league):
    outboxes = " UNION ALL ".join(f"SELECT key, payload FROM {package_of(each)}.outbox" for each in BACKENDS)
    return "\n".join(row["key"] + row["payload"].decode("latin-1") for row in league.sql(outboxes))


def stored(league):
    """All that payouts has in its tables."""
    tables = league.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'league_payouts'")
    rows = league.sql(" UNION ALL ".join(f"SELECT t::text FROM league_payouts.{name} AS t" for (name,) in tables))
    return "\n".join(text for (text,) in rows)


def holding(places, *secrets):
    forms = [form for each in secrets for form in (each.lower(), each.encode().hex())]
    return {name for name, text in places.items() if any(form in text.lower() for form in forms)}


@pytest.mark.rule("payout.private")
def test_no_address_or_wallet_secret_is_in_any_public_response_event_log_or_metric(league):
    paid, stuck = players = [winner(league), winner(league)]
    stuck.account.tell(errors={"invoice": f"{stuck.account.address} is over its limit"})
    pot = finished_with_pot(league, players, fixed_sats=[500, 300])
    canary = secrets.token_hex(8)
    league.admin.post(f"{pot.admin_path}/withdraw", reason=canary, headers={"X-Request-Id": canary})
    pot.approve()
    pot.wait_for(paid, "paid")
    assert stuck.account.address in pot.wait_for(stuck, "receiver")["detail"]
    refusal = league.admin.refused("PUT", f"{pot.path}/wallet", uri=pot.wallet.uri.replace("://", "://x"))
    top_up = league.guest.post("/top-ups", pot_id=pot.id, sats=1)
    paid.post("/me/winnings/check-address", headers={"Idempotency-Key": canary})
    league.settle()

    places = {
        "public": responses(league.guest, pot, players) + json.dumps([refusal, top_up]),
        "another player": responses(league.sign_in(), pot, players),
        "admin": responses(league.admin, pot, players),
        "owner": json.dumps([each.get("/me/winnings") for each in players]),
        "download": json.dumps(paid.get("/me/export")["payouts"]),
        "ledger": league.admin.request("GET", "/admin/ledger.csv").text,
        "events": events(league),
        "logs": "\n".join(file.read_text(errors="replace") for file in league.folder.logs.iterdir()),
        "metrics": "\n".join(league.metrics(name) for name in ("gateway", *BACKENDS)),
        "stored": stored(league),
    }
    names = [each.account.address.partition("@")[0] for each in players]
    assert holding(places, *names) == {"admin", "owner", "download", "stored"}
    assert holding(places, paid.account.invoices[0]["invoice"]) == {"stored"}
    (secret,) = parse_qs(urlsplit(pot.wallet.uri).query)["secret"]
    key = (league.folder.secrets / "wallet-key").read_text()
    assert holding(places, secret, key, pot.wallet.address.partition("@")[0]) == set()
    # The same search finds what does belong in each place.
    assert holding(places, paid.id) >= {"public", "another player", "ledger"}
    assert holding(places, canary) >= {"events", "logs"}
    assert holding(places, "ApprovePayouts") >= {"metrics"}

    for player in players:
        player.delete("/me")
    league.settle()
    assert holding({"stored": stored(league)}, *names, paid.account.invoices[0]["invoice"]) == set()
    assert [pot.payout_of(each)["status"] for each in players] == ["paid", "withheld"]
    league.admin.delete(f"{pot.path}/wallet")
