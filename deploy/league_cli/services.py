"""The league's services. A new one needs a line here."""

import pkgutil

from league_runtime.packages import package_of
from league_runtime.section import Section

GATEWAY = "gateway"
# Each of these has a database schema and a gRPC port.
BACKENDS = (
    "accounts",
    "matchmaking",
    "gameplay",
    "rating",
    "replay-verifier",
    "tournaments",
    "payouts",
)
SERVICES = (GATEWAY, *BACKENDS)


def settings_class(service: str) -> type[Section]:
    section: type[Section] = pkgutil.resolve_name(f"{package_of(service)}.settings:Settings")
    return section


def copy_names(service: str, copies: int) -> list[str]:
    return [service, *(f"{service}-{number}" for number in range(2, copies + 1))]
