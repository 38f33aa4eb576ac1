"""The server behind every Lightning address of a sandbox (LUD-06, LUD-16). The Host header names the domain."""

import hashlib
import json
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from league_cli.stand_ins.lightning.behaviour import Step
from league_cli.stand_ins.lightning.books import Account
from league_cli.stand_ins.lightning.network import DEFAULT_EXPIRY_S, Network, Refused, Unanswered
from league_cli.stand_ins.lightning.steps import Steps

# Any name here can be paid, so that a person need not open an account first.
DOMAIN = "wallet.sandbox"


class Addresses:
    def __init__(self, network: Network, steps: Steps) -> None:
        self._network, self._steps = network, steps

    async def offer(self, request: Request) -> Response:
        return await self._answer(request, "offer", _offer)

    async def invoice(self, request: Request) -> Response:
        return await self._answer(request, "invoice", self._invoice)

    async def _answer(self, request: Request, step: Step, work: Callable[[Account, Request], object]) -> Response:
        address = f"{request.path_params['name']}@{request.url.hostname}"
        account = self._network.accounts.get(address)
        if not account and request.url.hostname == DOMAIN:
            account = self._network.open_account(address)
        if not account:
            return _error(404, "There is no such user.")
        try:
            async with self._steps.taking(account, step, {"path": request.url.path, **request.query_params}):
                answer = work(account, request)
        except Refused as refusal:
            return _error(refusal.code if isinstance(refusal.code, int) else 200, str(refusal))
        except Unanswered:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            return Response()
        return JSONResponse(answer)

    def _invoice(self, account: Account, request: Request) -> object:
        told, amount = account.behaviour, request.query_params.get("amount", "")
        if request.query_params.get("token") != _token(account):
            raise Refused(400, "The callback's own query is missing.")
        if not (amount.isdecimal() and len(amount) < 20 and told.min_msat <= int(amount) <= told.max_msat):
            raise Refused(400, f"The amount must be from {told.min_msat} to {told.max_msat} millisats.")
        purpose = "h", hashlib.sha256(_metadata(account).encode()).digest()
        return {"pr": self._network.issue(account, int(amount), purpose, DEFAULT_EXPIRY_S).text, "routes": []}


def _offer(account: Account, _: Request) -> object:
    told, (name, domain) = account.behaviour, account.id.split("@")
    return {
        "tag": "payRequest",
        "callback": told.callback or f"https://{domain}/lnurlp/{name}/callback?token={_token(account)}",
        "minSendable": told.min_msat,
        "maxSendable": told.max_msat,
        "metadata": _metadata(account),
    }


def _metadata(account: Account) -> str:
    return json.dumps([["text/plain", f"Sats for {account.id}"], ["text/identifier", account.id]])


def _token(account: Account) -> str:
    """Real callbacks often have a query, which a careless client drops."""
    return hashlib.sha256(account.id.encode()).hexdigest()[:12]


def _error(status: int, reason: str) -> Response:
    return JSONResponse({"status": "ERROR", "reason": reason}, status)
