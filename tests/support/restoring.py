"""Backing a league up, losing it, and restoring it."""

import re
import shutil
import subprocess
from urllib.parse import urlencode

from league_cli.install.cache import CACHE_VARIABLE, cache_folder
from league_cli.stack.spawning import PYTHON_MODULE, plain_environment
from tests.support.lightning import Account, Lightning
from tests.support.payouts import finished_with_pot, publish_address, running_with_pot, winner
from tests.support.waiting import eventually

QUICK = {"payouts": {"restore_quiet_s": 0, "lease_s": 1}}
WITHOUT_HISTORY = ["get_info", "get_balance", "make_invoice", "pay_invoice", "lookup_invoice"]


def league_command(*arguments, cwd=None, **variables):
    """With the exit status and the output, whatever they are."""
    environment = plain_environment() | {CACHE_VARIABLE: str(cache_folder())} | variables
    command = [*PYTHON_MODULE, "league_cli", *map(str, arguments)]
    return subprocess.run(command, env=environment, cwd=cwd, capture_output=True, text=True, timeout=300)


def succeeds(*arguments, **options):
    done = league_command(*arguments, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def refusal_of(*arguments, **options):
    done = league_command(*arguments, **options)
    assert (done.returncode, done.stderr[:8]) == (1, "league: "), done.stdout + done.stderr
    return done.stderr


def prize_pot(league, finished=True, prizes=(500, 300), **wallet):
    """A pot of 10,000 sats for two winners, who are its `first` and `second`."""
    players = [winner(league), winner(league)]
    if finished:
        pot = finished_with_pot(league, players, wallet_sats=None, fixed_sats=list(prizes))
    else:
        pot = running_with_pot(league, players, fixed_sats=list(prizes))
    pot.connect(10_000, **wallet)
    pot.first, pot.second = players
    return pot


def restored(make_league, old, backup, pots=(), with_key=True):
    """Stops the old league, and starts its backup at the same address. Gives that, with what `restore` printed."""
    old.stop()
    new = make_league(QUICK, start=False, port=old.port, with_admin=False, arguments=[f"--admin={old.admin_key.id}"])
    new.admin_key = old.admin_key
    key = [f"--wallet-key-file={old.folder.secrets / 'wallet-key'}"] if with_key else []
    new.restore_output = succeeds("restore", backup, f"--data={new.folder.path}", *key)
    # The wallets are the outside world, which does not go back in time.
    shutil.rmtree(new.folder.store / "stand-ins")
    shutil.copytree(old.folder.store / "stand-ins", new.folder.store / "stand-ins")
    new.start()
    lightning, (relay,) = Lightning.of(new), new.guest.get("/league")["relays"]
    for pot in pots:
        uri = re.sub("relay=[^&]+", urlencode({"relay": relay}), pot.wallet.uri)
        pot.league, pot.wallet = new, Account(lightning, pot.wallet.address, uri)
        for player in (pot.first, pot.second):
            player.account = Account(lightning, player.account.address)
            # A sandbox's relay keeps nothing.
            publish_address(new, player, player.account.address)
    return new


def held(pot, player, hold):
    """The payout, once it is held for that reason."""

    def reached():
        payout = pot.payout_of(player)
        assert payout["hold"] == hold, payout
        return payout

    return eventually(reached)


def confirm_path(pot, player, verdict):
    return f"/admin/payouts/{pot.payout_of(player)['id']}/confirm-{verdict}"
