"""What surrounds every HTTP request: its id, the limit by address, security headers, metrics and the log."""

import re
import time
from urllib.parse import urlsplit

from prometheus_client import Counter, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from league_gateway.gateway import Gateway
from league_gateway.http.problems import problem_response
from league_gateway.limits import address_key
from league_runtime.logs import log, new_request_id, request_id
from league_runtime.server import as_refusal
from league_runtime.settings import Site

REQUESTS = Counter("league_http_requests", "HTTP requests answered", ["operation", "status"])
SECONDS = Histogram("league_http_seconds", "Time to answer an HTTP request", ["operation"])

REQUEST_ID = re.compile(rb"[\w-]{8,64}")


def security_headers(site: Site) -> list[tuple[bytes, bytes]]:
    # A remote signer names relays of its own, so any secure socket is allowed; plain ones only for the league's.
    plain_relays = [f"ws://{urlsplit(relay).netloc}" for relay in site.relays if relay.startswith("ws://")]
    policy = [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "font", "media", "manifest")),
        "img-src 'self' data: blob: https:",
        " ".join(["connect-src 'self' wss:", *plain_relays]),
        *(f"{directive} 'none'" for directive in ("base-uri", "form-action", "frame-ancestors")),
    ]
    headers = {
        "content-security-policy": "; ".join(policy),
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
    }
    if site.public_url.startswith("https://"):
        headers["strict-transport-security"] = "max-age=31536000"
    return [(name.encode(), value.encode()) for name, value in headers.items()]


class Edge:
    def __init__(self, app: ASGIApp, gateway: Gateway) -> None:
        self._app, self._limits, self._headers = app, gateway.limits, security_headers(gateway.site)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        given = dict(scope["headers"]).get(b"x-request-id", b"")
        this_id = given.decode() if REQUEST_ID.fullmatch(given) else new_request_id()
        request_id.set(this_id)
        started, status = time.perf_counter(), 0

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *self._headers, (b"x-request-id", this_id.encode())]
            await send(message)

        try:
            self._limits.by_address.spend(address_key(scope.get("client")))
            await self._app(scope, receive, send_with_headers)
        except Exception as error:
            if status:
                # A download broke off. Only closing the connection tells the client that it is incomplete.
                raise
            await problem_response(as_refusal(error))(scope, receive, send_with_headers)
        finally:
            operation, seconds = scope.get("operation", "other"), time.perf_counter() - started
            REQUESTS.labels(operation, status).inc()
            SECONDS.labels(operation).observe(seconds)
            if operation != "other":
                log.info("answered", operation=operation, status=status, ms=round(seconds * 1000, 1))
