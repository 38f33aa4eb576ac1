from contextlib import AsyncExitStack, closing

import pytest

from league_payouts.lightning.guard import Guard
from league_payouts.lightning.settings import LightningSettings
from tests.support.internet import Internet, make_certificate
from tests.support.lightning import OutsideWorld


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    with closing(OutsideWorld(tmp_path_factory.mktemp("stand-ins"))) as started:
        started.restart("relay", "stand-ins")
        yield started


@pytest.fixture
def lightning(world):
    return world.lightning


@pytest.fixture
def guard(world):
    return Guard(True, (world.relay_url,), world.lightning.url)


@pytest.fixture
def settings(world):
    return LightningSettings(lightning_network="regtest", lightning_stand_in_url=world.lightning.url)


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture
async def internet(certificate, monkeypatch):
    async with AsyncExitStack() as servers:
        yield Internet(certificate, monkeypatch, servers)
