"""The URLs under which people reach the league, and may therefore sign in."""

import socket
from collections.abc import Sequence
from urllib.parse import urlsplit

import psutil

from league_cli.errors import CommandError
from league_cli.stack.health import LOOPBACK

# Each wildcard, and the address under which this machine reaches it.
WILDCARDS = {"0.0.0.0": LOOPBACK, "::": "::1"}


def host_and_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def http_url(host: str, port: int) -> str:
    """As a browser writes the origin: in lower case, without the default port."""
    return f"http://{host_and_port(host.lower(), port)}".removesuffix(":80")


def local_url(host: str, port: int) -> str:
    return http_url(WILDCARDS.get(host, host), port)


def as_origin(url: str, label: str) -> str:
    try:
        parts = urlsplit(url.strip())
        default_port = {"http": 80, "https": 443}[parts.scheme]
        if not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
            raise ValueError(url)
        address = host_and_port(parts.hostname.encode("idna").decode(), parts.port or default_port)
    except (ValueError, KeyError) as error:
        raise CommandError(f"{label} must be like https://league.example, with no path, not {url!r}.") from error
    return f"{parts.scheme}://{address.removesuffix(f':{default_port}')}"


def direct_origins(host: str, ports: Sequence[int]) -> list[str]:
    names = [LOOPBACK, "localhost", *(_own_names() if host in WILDCARDS else []), host]
    return list(dict.fromkeys(http_url(name, port) for port in ports for name in names))


def _own_names() -> list[str]:
    addresses = [
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        # Browsers take no link-local address, which has a zone after a percent sign.
        if each.family in (socket.AF_INET, socket.AF_INET6) and "%" not in each.address
    ]
    name = socket.gethostname()
    return [*addresses, name, f"{name.partition('.')[0]}.local"]
