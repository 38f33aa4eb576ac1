import socket

import pytest

from league_cli.errors import CommandError
from league_cli.stack.addresses import as_origin, direct_origins
from league_cli.stack.ports import Ports, require_free


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("HTTPS://League.Example:443/", "https://league.example"),
        ("https://league.example:80", "https://league.example:80"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://münchen.example", "https://xn--mnchen-3ya.example"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(url, origin):
    assert as_origin(url, "--public-url") == origin


@pytest.mark.parametrize("url", ["", "league.example", "ftp://a.example", "https://a.example/x", "http://a.example:x"])
def test_a_public_url_that_is_no_origin_is_refused(url):
    with pytest.raises(CommandError, match="--public-url must be like"):
        as_origin(url, "--public-url")


def test_each_gateway_is_reached_under_both_names_of_loopback():
    expected = ["http://127.0.0.1", "http://localhost", "http://127.0.0.1:8001", "http://localhost:8001"]
    assert direct_origins("127.0.0.1", [80, 8001]) == expected


def test_a_wildcard_adds_the_machines_own_name():
    assert f"http://{socket.gethostname().lower()}:8000" in direct_origins("0.0.0.0", [8000])


def test_a_port_stays_claimed_while_nothing_listens_on_it():
    first = Ports()
    port = first.take("kafka")
    second = Ports({"kafka": port, "redis": port})
    assert port < 32768
    assert second.take("kafka") != port
    first.release()
    assert second.take("redis") == port
    second.release()


def test_a_port_in_use_is_passed_over_or_named():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        ports = Ports({"kafka": port})
        assert ports.take("kafka") != port
        ports.release()
        with pytest.raises(CommandError, match=f"Port {port} is already in use"):
            require_free("127.0.0.1", port)
