"""`league parked`."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from typing import Annotated

import typer

from league_cli.commands.flags import DEFAULT_DATA, Data
from league_cli.errors import CommandError
from league_cli.services import BACKENDS
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.finding import Contact, find_league
from league_contracts import rpc
from league_contracts.json_form import to_json
from league_contracts.operations_pb2 import ListParkedRequest, ParkedMessage, ReplayParkedRequest
from league_runtime.packages import package_of
from league_runtime.paging import all_pages
from league_runtime.peers import Peers
from league_runtime.refusal import Refusal

parked = typer.Typer(help="Events that a service could not apply, and has set aside.", no_args_is_help=True)

OneService = Annotated[
    str | None, typer.Option("--service", metavar="SERVICE", help=f"Only one of {', '.join(BACKENDS)}.")
]
OneKey = Annotated[str | None, typer.Option("--key", metavar="KEY", help="Only the messages with this key.")]


@parked.command("list")
def list_parked(
    data: Data = DEFAULT_DATA,
    service: OneService = None,
    key: OneKey = None,
    as_json: Annotated[bool, typer.Option("--json", help='Print {"items": [...]}.')] = False,
) -> None:
    """Show what is parked, and why. Each service's oldest comes first."""
    services = _chosen(service)
    found, faults = asyncio.run(_list(find_league(DataFolder(data)), services, key))
    if as_json:
        print(json.dumps({"items": [{"service": name} | to_json(message) for name, message in found]}))
    else:
        for name, each in found:
            print(_printable(f"{name}  {each.topic}  key {each.key}  {each.type or 'no type'}  event {each.event_id}"))
            print(_printable(f"    {each.error or 'Held back behind an earlier message of its key.'}"))
            if not each.type:
                print("    The league did not write this, so it can never apply. This SQL deletes it:")
                print(f"    DELETE FROM {package_of(name)}.parked_events WHERE event_id = '{each.event_id}';")
        if not found and not faults:
            print("Nothing is parked.")
    _fail_on(faults)


@parked.command()
def replay(data: Data = DEFAULT_DATA, service: OneService = None, key: OneKey = None) -> None:
    """Apply parked messages again, in order for each key. Exits 1 if one fails again; it then stays parked."""
    services = _chosen(service)
    _fail_on(asyncio.run(_replay(find_league(DataFolder(data)), services, key)))


def _chosen(service: str | None) -> Sequence[str]:
    if service is not None and service not in BACKENDS:
        raise CommandError(f"{service!r} is not a service that reads events. Those are {', '.join(BACKENDS)}.")
    return [service] if service else BACKENDS


async def _list(
    league: Contact, services: Sequence[str], key: str | None
) -> tuple[list[tuple[str, ParkedMessage]], list[str]]:
    """A service that does not answer is a fault, and hides nothing of the others."""
    found, faults = list[tuple[str, ParkedMessage]](), list[str]()
    async with league.connect() as peers:
        for service in services:
            try:
                found += [(service, each) async for each in _parked_in(peers, service) if key in (None, each.key)]
            except Refusal as refusal:
                faults.append(refusal.detail)
    return found, faults


async def _parked_in(peers: Peers, service: str) -> AsyncIterator[ParkedMessage]:
    async for page in all_pages(lambda asked: peers.call(rpc.ListParked, asked, service=service), ListParkedRequest()):
        for message in page.items:
            yield message


async def _replay(league: Contact, services: Sequence[str], only_key: str | None) -> list[str]:
    found, faults = await _list(league, services, only_key)
    if not found and not faults:
        print("Nothing is parked." if only_key is None else "Nothing is parked under that key.")
    left = 0
    async with league.connect() as peers:
        for service, topic, key in dict.fromkeys((name, each.topic, each.key) for name, each in found):
            try:
                done = await peers.call(rpc.ReplayParked, ReplayParkedRequest(topic=topic, key=key), service=service)
            except Refusal as refusal:
                faults.append(refusal.detail)
                continue
            print(
                _printable(f"{service}  {topic}  key {key}: {done.applied} applied, {done.still_parked} still parked")
            )
            left += done.still_parked
    return [*faults, f"Still parked: {left}. `league parked list` says why."] if left else faults


def _fail_on(faults: Sequence[str]) -> None:
    if faults:
        raise CommandError(" ".join(dict.fromkeys(faults)))


def _printable(text: str) -> str:
    """A stray record's key and type may hold anything, a terminal's control codes included."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)
