"""The gateway process."""

import asyncio
import gc
from contextlib import suppress
from functools import cache, partial

import orjson
import uvicorn
import uvloop
from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from league_gateway.gateway import Gateway
from league_gateway.http.client_files import client_files
from league_gateway.http.edge import Edge
from league_gateway.http.openapi import document
from league_gateway.http.problems import on_error
from league_gateway.http.routes import add_routes, routed_methods
from league_gateway.http.shortcut import Shortcut
from league_gateway.http.transport import BoundedHead
from league_gateway.open_files import room_for_sockets
from league_gateway.settings import Settings
from league_gateway.sockets.connection import serve_socket
from league_gateway.sockets.transport import Wire
from league_runtime.logs import configure_logs
from league_runtime.metrics import host_and_port, serve_metrics
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.settings import Site, Wiring, load_for_process

# Python's 700 makes the collector walk the moves in flight many times over.
GC_THRESHOLD = 20_000


def build_app(gateway: Gateway) -> FastAPI:
    @cache
    def description() -> bytes:
        return orjson.dumps(document(routed_methods(gateway.site.sandbox)))

    async def openapi(request: Request) -> Response:
        return Response(description(), media_type="application/json")

    async def readyz(request: Request) -> Response:
        waiting = gateway.pulse.not_ready() or ({} if gateway.games.is_connected else {"gameplay": "connecting"})
        if waiting:
            raise Unavailable(f"Not ready. {'; '.join(f'{service}: {why}' for service, why in waiting.items())}")
        return Response(b'{"ready":true}', media_type="application/json")

    app = FastAPI(
        openapi_url=None, redirect_slashes=False, telemetry={"tracing": False, "metrics": False, "logs": False}
    )
    app.add_middleware(Shortcut, app.routes)
    app.add_middleware(Edge, gateway)
    for kind in (Refusal, HTTPException):
        app.add_exception_handler(kind, on_error)
    app.add_route("/openapi.json", openapi)
    app.add_route("/readyz", readyz)
    app.router.add_websocket_route("/api/v1/socket", partial(serve_socket, gateway))
    add_routes(app, gateway)
    app.router.default = client_files(otherwise=app.router.not_found)
    return app


async def serve(settings: Settings, site: Site, wiring: Wiring) -> None:
    gateway = Gateway(settings, site, wiring)
    host, port = host_and_port(wiring.listen)
    config = uvicorn.Config(
        build_app(gateway),
        host=host,
        port=port,
        http=BoundedHead,
        ws=Wire,
        ws_max_size=settings.max_frame_bytes,
        # Compression doubles the time and the memory that a socket costs.
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        forwarded_allow_ips=list(settings.trusted_proxies),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=1,
    )
    await serve_metrics(wiring)
    async with asyncio.TaskGroup() as tasks:
        background = tasks.create_task(gateway.run())
        gc.freeze()
        gc.set_threshold(GC_THRESHOLD)
        await uvicorn.Server(config).serve()
        background.cancel()


def main() -> None:
    settings, site, wiring = load_for_process("gateway", Settings)
    configure_logs("gateway", wiring.log_level)
    settings = settings.model_copy(update={"sockets": room_for_sockets(settings.sockets)})
    with suppress(KeyboardInterrupt):
        uvloop.run(serve(settings, site, wiring))
