"""Serves the built web client. Any path that is no file is one of its pages."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from league_runtime.refusal import Unavailable

FOLDER = Path(__file__).parent.parent / "static"


class _Files(StaticFiles):
    async def check_config(self) -> None:
        if not (FOLDER / "index.html").exists():
            raise Unavailable("The web client is not built. Run `make up` in the checkout, or install a wheel.")

    async def get_response(self, path: str, scope: Scope) -> Response:
        # Names under assets/ hold a hash of their content, so they never change.
        is_asset = path.startswith("assets/")
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or is_asset:
                raise
            response = await super().get_response("index.html", scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        return response


def client_files(otherwise: ASGIApp) -> ASGIApp:
    """`otherwise` answers what is not for the client: sockets, writes, and unknown paths of the API."""
    files = GZipMiddleware(_Files(directory=FOLDER, check_dir=False), compresslevel=6)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope.get("method") in ("GET", "HEAD") and not scope["path"].startswith("/api/")
        await (files if is_page else otherwise)(scope, receive, send)

    return app
