import asyncio
import socket

from league_runtime import discovery
from league_runtime.peers import Peers
from league_runtime.settings import Wiring


def wiring(**settings):
    usual = {"service_token": "t", "redis_url": "", "peers": {"gameplay": ("gameplay:7",)}, "listen": "0.0.0.0:7"}
    return Wiring(**usual | {"discover_peers": True} | settings)


def test_a_copy_that_listens_everywhere_is_known_by_its_hosts_address(monkeypatch):
    monkeypatch.setattr(socket, "gethostbyname", {socket.gethostname(): "192.0.2.5"}.get)
    assert discovery.own_address(wiring()) == "192.0.2.5:7"
    assert discovery.own_address(wiring(listen="192.0.2.6:7")) == "192.0.2.6:7"
    assert discovery.own_address(wiring(advertise="192.0.2.7:8")) == "192.0.2.7:8"
    assert discovery.own_address(wiring(discover_peers=False)) == "0.0.0.0:7"


async def test_work_follows_the_copies_and_outlasts_a_failure_of_dns(monkeypatch):
    answers, news = asyncio.Queue(), asyncio.Queue()

    async def look_up(host, port, **_):
        if not (addresses := await answers.get()):
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port)) for each in addresses]

    async def work(address):
        news.put_nowait(f"+{address}")
        try:
            await asyncio.Event().wait()
        finally:
            news.put_nowait(f"-{address}")

    async def after(*addresses, changes):
        answers.put_nowait(addresses)
        return {await asyncio.wait_for(news.get(), 30) for _ in range(changes)}

    monkeypatch.setattr(asyncio.get_running_loop(), "getaddrinfo", look_up)
    monkeypatch.setattr(discovery, "EVERY_S", 0.001)
    peers = Peers("t", wiring().peers)
    both = asyncio.gather(peers.for_each_copy("gameplay", work), discovery.keep_discovering(peers, wiring()))
    try:
        assert await after(changes=1) == {"+gameplay:7"}
        assert await after("192.0.2.1", "192.0.2.2", changes=3) == {"-gameplay:7", "+192.0.2.1:7", "+192.0.2.2:7"}
        peers.note_owner("gameplay", "match", "192.0.2.1:7")
        await after(changes=0)
        assert await after("192.0.2.2", changes=1) == {"-192.0.2.1:7"}
        assert peers.address_of("gameplay", "match") == "192.0.2.2:7"
        assert news.empty()
    finally:
        both.cancel()
        await asyncio.wait([both])
