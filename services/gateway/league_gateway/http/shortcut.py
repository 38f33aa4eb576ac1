"""Takes a request of the API straight to its endpoint. FastAPI would try each of some hundred routes in turn."""

from collections.abc import Sequence

from fastapi import Request
from starlette.routing import BaseRoute, Match, Route
from starlette.types import ASGIApp, Receive, Scope, Send

API = "/api/v1/"


class Shortcut:
    """Whatever no route of the API takes goes on to `app`. Refusals are left to `Edge`, which must surround this."""

    def __init__(self, app: ASGIApp, routes: Sequence[BaseRoute]) -> None:
        self._app = app
        self._routes: dict[tuple[str, str], list[Route]] = {}
        for route in routes:
            if isinstance(route, Route) and route.path.startswith(API):
                for verb in route.methods or ():
                    self._routes.setdefault((verb, _first_word(route.path)), []).append(route)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in self._routes.get((scope.get("method", ""), _first_word(scope["path"])), ()):
            match, found = route.matches(scope)
            if match == Match.FULL:
                scope.update(found)
                response = await route.endpoint(Request(scope, receive, send))
                await response(scope, receive, send)
                return
        await self._app(scope, receive, send)


def _first_word(path: str) -> str:
    return path.removeprefix(API).partition("/")[0]
