"""`league rebuild`."""

import asyncio

from rich.console import Console
from rich.progress import Progress

from league_cli.commands.flags import DEFAULT_DATA, Data
from league_cli.errors import CommandError
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.finding import Contact, find_league
from league_contracts import rpc
from league_contracts.rating_pb2 import RebuildFromRecordRequest, RebuildProgress
from league_runtime.refusal import Refusal


def rebuild(data: Data = DEFAULT_DATA) -> None:
    """Compute a running league's ladders, blocks, Hashrates, races and weekly boards again from its record."""
    done = asyncio.run(_rebuild(find_league(DataFolder(data))))
    verdict = f"Corrected: {', '.join(done.corrected)}." if done.corrected else "The outcome is the same."
    print(f"Rebuilt from {done.entries} entries. {verdict}")


async def _rebuild(league: Contact) -> RebuildProgress:
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("Rebuilding", total=None)
            async with league.connect() as peers:
                async for step in peers.stream(rpc.RebuildFromRecord, RebuildFromRecordRequest(), timeout_s=None):
                    progress.update(task, completed=step.entries_done, total=step.entries)
        return step
    except Refusal as refusal:
        raise CommandError(f"The rebuild did not finish: {refusal.detail}") from refusal
