"""Refusals as RFC 9457 problems."""

import orjson
from fastapi import Request, Response
from starlette.exceptions import HTTPException

from league_contracts.json_form import to_json
from league_gateway.limits import TooFast
from league_runtime.refusal import Refusal

MEDIA_TYPE = "application/problem+json"


def problem_response(refusal: Refusal) -> Response:
    headers = {}
    if refusal.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif refusal.status == 503 or isinstance(refusal, TooFast):
        headers["Retry-After"] = str(refusal.wait_s if isinstance(refusal, TooFast) else 1)
    return Response(orjson.dumps(to_json(refusal.problem())), refusal.status, headers, MEDIA_TYPE)


async def on_error(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return problem_response(error)
    assert isinstance(error, HTTPException)
    detail = f"There is no route {request.method} {request.url.path[:200]}. They are listed in /openapi.json."
    response = problem_response(Refusal(error.status_code, detail if error.status_code in (404, 405) else error.detail))
    response.headers.update(error.headers or {})
    return response
