"""Fixtures for tests on the real stack, in system/ and browser/. All other tests are pure and use none of them."""

from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("tests.support")

RUNNING_LEAGUES = pytest.StashKey[list]()


def pytest_configure(config):
    config.stash[RUNNING_LEAGUES] = []


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked `long`")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]
    # Quick failures come first. The shared sandbox comes last, so that it does not idle beside the other leagues.
    items.sort(key=lambda item: (shares_the_sandbox(item), folder_of(item) in ("system", "browser")))
    for item in items:
        # A group runs on one worker and in order, so a sandbox sees the same tests in every run.
        group = folder_of(item) if shares_the_sandbox(item) else f"{folder_of(item)}-{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))


def folder_of(item):
    return item.path.relative_to(item.config.rootpath / "tests").parts[0]


def shares_the_sandbox(item):
    # A file with a league of its own calls that `league` too.
    return "league" in item.fixturenames and "module_league" not in item.fixturenames


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        for league in item.config.stash[RUNNING_LEAGUES]:
            report.sections.append((f"Logs of the league at {league.url}", league.log_tails()))
    return report


def league_factory(config):
    # Imported late, so that pure tests do not pay for gRPC and the launcher.
    from tests.support.league import League

    with ExitStack() as cleanup:

        def make(settings=None, copies=None, *, start=True, **options):
            league = League(settings, copies, **options)
            cleanup.callback(league.close)
            config.stash[RUNNING_LEAGUES].append(league)
            cleanup.callback(config.stash[RUNNING_LEAGUES].remove, league)
            if start:
                league.start()
            return league

        yield make


@pytest.fixture
def fresh_league(pytestconfig):
    """`fresh_league(settings={...}, copies={...})` starts a league for this test alone."""
    yield from league_factory(pytestconfig)


@pytest.fixture(scope="module")
def module_league(pytestconfig):
    """The same factory, for a league that the tests of one file share."""
    yield from league_factory(pytestconfig)


@pytest.fixture(scope="session")
def league(pytestconfig):
    """One sandbox for each worker. Bring your own players, and leave its processes and its offer as they were."""
    from tests.support.cups import set_offer

    for make in league_factory(pytestconfig):
        shared = make({"tournaments": {"cup_days": {"chess": "Saturday"}, "cup_regions": {"eu": "Europe/Berlin"}}})
        set_offer(shared, hidden_regions=["eu"])
        yield shared
