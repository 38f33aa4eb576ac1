"""Pots, winners and approvals for tests.

winners = [winner(league), winner(league)]
pot = finished_with_pot(league, winners, fixed_sats=[500, 300])
pot.approve()
pot.wait_for(winners[0], "paid")
assert winners[0].account.received == [500]
"""

import csv
import itertools

from tests.support.lightning import Lightning
from tests.support.tournaments import drawn_tournament
from tests.support.trust import publish_profile
from tests.support.waiting import eventually

# Of two profiles from one second either may count, so each is dated later than the one before.
_AGES_S = itertools.count(1_000_000, -100)


def winner(league, player=None, **behaviour):
    """A player whose Nostr profile names the address of their `account`."""
    player = player or league.sign_in()
    player.account = Lightning.of(league).address(**behaviour)
    publish_address(league, player, player.account.address)
    return player


def publish_address(league, player, address):
    publish_profile(league, player.key, age_s=next(_AGES_S), lud16=address)


def notices_of(player):
    """The kinds of the notices about payouts, by subject."""
    return {each["subject_id"]: each["kind"] for each in player.items("/me/inbox") if each["kind"].startswith("payout")}


def ledger_of(league, pot_id):
    """The pot's lines in the export."""
    text = league.admin.request("GET", "/admin/ledger.csv").raise_for_status().text
    rows = csv.DictReader(text.splitlines())
    return [row | {"msat": int(row["msat"])} for row in rows if row["pot_id"] == pot_id]


def balance_of(entries, account):
    """Debits less credits, in millisats."""
    return sum(each["msat"] * ((each["debit"] == account) - (each["credit"] == account)) for each in entries)


class PayoutList:
    """A tournament's or a season's payouts, as `league.admin` sees them."""

    def __init__(self, league, list_id):
        self.league, self.id, self.admin_path = league, list_id, f"/admin/payout-lists/{list_id}"

    def summary(self):
        return self.league.admin.get(self.admin_path)["list"]

    def payouts(self, admin=None, **query):
        """By player id."""
        return {each["player_id"]: each for each in (admin or self.league.admin).items(self.admin_path, **query)}

    def payout_of(self, player):
        return self.payouts()[player.id]

    def approval(self, *players):
        """The request that approves these players' payouts, or all that await it, with the addresses of this moment."""
        payouts = self.payouts(refresh=True)
        chosen = [payouts[each.id] for each in players] or [e for e in payouts.values() if "approve" in e["actions"]]
        named = [{"payout_id": each["id"], "address": each["profile"]["address"] or ""} for each in chosen]
        return {"revision": self.summary()["revision"], "payouts": named}

    def approve(self, *players):
        return self.league.admin.post(f"{self.admin_path}/approve", **self.approval(*players))

    def resolve(self, player, action, **fields):
        self.league.admin.post(self.resolve_path(player), action=action, **fields)

    def resolve_path(self, player):
        return f"/admin/payouts/{self.payout_of(player)['id']}/resolve"

    def wait_for(self, player, state, offering=None):
        """The payout, once `state` is its status or what it waits for, and it offers that action."""

        def reached():
            payout = self.payout_of(player)
            assert state in (payout["status"], payout["waits_for"]), payout
            assert offering in (None, *payout["actions"]), payout
            return payout

        return eventually(reached)


class Pot(PayoutList):
    def __init__(self, league, tournament):
        super().__init__(league, tournament["id"])
        self.tournament, self.path, self.wallet = tournament, f"/tournaments/{tournament['id']}/pot", None

    def view(self, viewer=None):
        return (viewer or self.league.admin).get(self.path)

    def connect(self, sats, organiser=None, **behaviour):
        """A new stand-in wallet, which is then `wallet`."""
        self.wallet = Lightning.of(self.league).wallet(sats, **behaviour)
        self.view()
        (organiser or self.league.admin).put(f"{self.path}/wallet", uri=self.wallet.uri)
        eventually(lambda: self.view()["wallet"]["status"] != "checking", "the wallet is checked")
        return self.wallet

    def enter_results(self, ranking):
        """Has whoever comes earlier in `ranking` win each game, until the tournament is finished."""
        admin, path = self.league.admin, self.tournament["path"]
        rank = {each.id: place for place, each in enumerate(ranking)}
        by_seed = {each["seed"]: rank[each["player_ids"][0]] for each in admin.items(f"{path}/entries")}
        while games := [(pairing, game) for pairing, game in self.games() if game["status"] in ("waiting", "playing")]:
            for pairing, game in games:
                one, other = (by_seed[seed] for seed in game["seeds"])
                admin.put(self.game_path(pairing, game), seeds=game["seeds"], places=[1, 2] if one < other else [2, 1])
        self.league.settle()

    def games(self):
        self.league.settle()
        pairings = self.league.admin.items(f"{self.tournament['path']}/pairings")
        return [(pairing, game) for pairing in pairings for game in pairing["games"]]

    def game_path(self, pairing, game):
        return f"{self.tournament['path']}/pairings/{pairing['id']}/games/{game['number']}"

    def ledger(self):
        return ledger_of(self.league, self.id)


def running_with_pot(league, players, organiser=None, system="round-robin", **prizes):
    """A directed tournament. `prizes` is `fixed_sats`, or `pot_sats` and perhaps `shares_percent`."""
    tournament, _ = drawn_tournament(league, players, organiser, format=system, directed=True, prizes=prizes)
    return Pot(league, tournament)


def finished_with_pot(league, ranking, wallet_sats=100_000, **options):
    """The players finish in this order. Unless `wallet_sats` is None, a wallet that holds so much is connected."""
    pot = running_with_pot(league, ranking, **options)
    if wallet_sats is not None:
        pot.connect(wallet_sats)
    pot.enter_results(ranking)
    assert pot.view()["status"] == "unapproved"
    return pot
