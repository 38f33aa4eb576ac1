"""Pins the contracts, routes and migrations as they are now, for `make release`."""

import tempfile
from pathlib import Path

from league_cli.services import BACKENDS
from league_contracts.reflection import methods
from league_runtime.migrations import migrations_of
from tools.check_protos import RELEASED_CONTRACTS, buf, module_in

RELEASED = RELEASED_CONTRACTS.parent


def migration_pins() -> set[str]:
    return {f"{each.name} {each.checksum}" for service in BACKENDS for each in migrations_of(service)}


def route_pins() -> set[str]:
    """buf does not compare options, and routes are options."""
    return {f"{each.name} {each.route.verb} {each.route.path}" for each in methods() if each.route}


PINS = {"migrations.txt": migration_pins, "routes.txt": route_pins}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        buf(module_in(Path(scratch)), "build", "--exclude-source-info", "--output", RELEASED_CONTRACTS)
    for name, pins in PINS.items():
        (RELEASED / name).write_text("".join(f"{pin}\n" for pin in sorted(pins())))


if __name__ == "__main__":
    main()
