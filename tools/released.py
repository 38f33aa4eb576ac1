"""Pins the contracts, routes and migrations as they are now, for `make release`."""

import tempfile
from dataclasses import astuple
from pathlib import Path

from league_cli.services import BACKENDS
from league_contracts.reflection import event_route, events, field_options, methods, reachable_messages
from league_runtime.migrations import migrations_of
from tools.check_protos import RELEASED_CONTRACTS, buf, module_in

RELEASED = RELEASED_CONTRACTS.parent


def migration_pins() -> set[str]:
    return {f"{each.name} {each.checksum}" for service in BACKENDS for each in migrations_of(service)}


def option_pins() -> set[str]:
    """What callers and consumers depend on, and buf does not compare: routes, topics, and fields that hold JSON."""
    routes = [(each.name, *astuple(each.route)) for each in methods() if each.route]
    topics = [(each.name, event_route(each).topic, event_route(each).key) for each in events()]
    fields = [field for each in reachable_messages(methods(), *events()) for field in each.fields]
    json_fields = [(field.full_name, "json") for field in fields if field_options(field).json]
    return {" ".join(map(str, pin)).strip() for pin in (*routes, *topics, *json_fields)}


PINS = {"migrations.txt": migration_pins, "options.txt": option_pins}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        buf(module_in(Path(scratch)), "build", "--exclude-source-info", "--output", RELEASED_CONTRACTS)
    for name, pins in PINS.items():
        (RELEASED / name).write_text("".join(f"{pin}\n" for pin in sorted(pins())))


if __name__ == "__main__":
    main()
