"""Serves every stand-in. Run as a module, with its port, its folder and the URL of the sandbox's relay."""

import asyncio
import sys
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from league_cli.stand_ins import blocks
from league_cli.stand_ins.lightning import app as lightning
from league_cli.stand_ins.surroundings import Surroundings


def routes(surroundings: Surroundings) -> list[BaseRoute]:
    """A stand-in is a module with `routes(surroundings)`, under a path of its own. Keep its imports light."""
    return [
        Route("/healthz", lambda _: Response()),
        *blocks.routes(surroundings),
        *lightning.routes(surroundings),
    ]


async def serve(port: int, surroundings: Surroundings) -> None:
    surroundings.folder.mkdir(exist_ok=True)
    app = Starlette(routes=routes(surroundings))
    # No access log, which would list addresses. A request that was told to hang must not delay the end.
    config = uvicorn.Config(app, "127.0.0.1", port, ws="none", log_level="warning", timeout_graceful_shutdown=1)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work()) for work in surroundings.background]
        await uvicorn.Server(config).serve()
        for task in tasks:
            task.cancel()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1]), Surroundings(Path(sys.argv[2]), sys.argv[3])))
