"""Fixtures for tests on the real stack, in system/ and browser/. All other tests are pure and use none of them."""

import hypothesis
import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.sandboxes import RUNNING_LEAGUES, league_factory  # noqa: E402


def pytest_configure(config):
    config.stash[RUNNING_LEAGUES] = []
    # The same code gets the same examples. `make test-long` looks for new ones.
    hypothesis.settings.register_profile("league", derandomize=not config.getoption("--long"), deadline=None)
    hypothesis.settings.load_profile("league")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked `long`")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]
    items.sort(key=turn_of)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))


def turn_of(item):
    """Quick failures come first. Pages go by real time, so browsers wait for the tests that load the machine most."""
    turns = {("system", True): 1, ("system", False): 2, ("browser", False): 3, ("browser", True): 4}
    return turns.get((folder_of(item), shares_the_sandbox(item)), 0)


def group_of(item):
    """A group runs on one worker and in order. Each worker has a sandbox for the last files, so both end together."""
    folder, shares = folder_of(item), shares_the_sandbox(item)
    return folder if shares and folder == "system" else f"{folder}-{item.path.stem}{'-shared' * shares}"


def folder_of(item):
    return item.path.relative_to(item.config.rootpath / "tests").parts[0]


def shares_the_sandbox(item):
    # A file with a league of its own calls that `league` too.
    return "league" in item.fixturenames and "module_league" not in item.fixturenames


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """The shared sandbox would otherwise idle until the end of its folder, at a cost to the tests that follow."""
    is_last = shares_the_sandbox(item) and not (nextitem and shares_the_sandbox(nextitem))
    shared = item.funcargs.get("league") if is_last else None
    try:
        return (yield)
    finally:
        if shared:
            shared.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        for league in item.config.stash[RUNNING_LEAGUES]:
            report.sections.append((f"Logs of the league at {league.url}", league.log_tails()))
    return report


@pytest.fixture
def fresh_league(pytestconfig):
    """`fresh_league(settings={...}, copies={...})` starts a league for this test alone."""
    yield from league_factory(pytestconfig)


@pytest.fixture(scope="module")
def module_league(pytestconfig):
    """The same factory, for a league that the tests of one file share."""
    yield from league_factory(pytestconfig)
