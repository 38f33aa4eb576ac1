"""What the fixtures that start leagues are made of."""

from contextlib import ExitStack

import pytest

RUNNING_LEAGUES = pytest.StashKey[list]()


def league_factory(config):
    # Imported late, so that pure tests do not pay for gRPC and the launcher.
    from tests.support.blank_store import copy_blank_store
    from tests.support.league import League

    with ExitStack() as cleanup:

        def make(settings=None, copies=None, *, start=True, **options):
            league = League(settings, copies, **options)
            cleanup.callback(league.close)
            config.stash[RUNNING_LEAGUES].append(league)
            cleanup.callback(config.stash[RUNNING_LEAGUES].remove, league)
            if start:
                # A test that names its data folder, or starts the league itself, gets a true first start.
                if "data" not in options and options.get("sandbox", True):
                    copy_blank_store(league.folder)
                league.start()
            return league

        yield make


def shared_sandbox(config):
    """The `league` of a whole folder. Bring your own players, and leave its processes and its offer as they were."""
    from tests.support.cups import set_offer

    for make in league_factory(config):
        cups = {"cup_days": {"chess": "Saturday"}, "cup_regions": {"eu": "Europe/Berlin"}}
        # A turn at a table is many clicks, and must not run out on a slow machine.
        shared = make({"tournaments": cups, "gameplay": {"hyper_turn_s": 3_600}})
        set_offer(shared, hidden_regions=["eu"])
        yield shared
