from collections.abc import Awaitable, Callable

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from league_cli.stand_ins.lightning.addresses import Addresses
from league_cli.stand_ins.lightning.control import Control
from league_cli.stand_ins.lightning.methods import Methods, Result
from league_cli.stand_ins.lightning.network import Network, Refused
from league_cli.stand_ins.lightning.steps import Steps
from league_cli.stand_ins.lightning.wallets import Wallets
from league_cli.stand_ins.surroundings import Surroundings


def routes(surroundings: Surroundings) -> list[BaseRoute]:
    network = Network(surroundings.folder / "lightning.sqlite")
    steps = Steps(network)
    methods, addresses = Methods(network, steps), Addresses(network, steps)
    wallets = Wallets(network, methods, surroundings.relay_url)
    control = Control(network, steps, methods, wallets)
    surroundings.background.append(wallets.run)
    return [
        Route("/.well-known/lnurlp/{name}", addresses.offer),
        Route("/lnurlp/{name}/callback", addresses.invoice),
        _control("POST", "/addresses", control.new_address),
        _control("POST", "/wallets", control.new_wallet),
        _control("POST", "/payments", control.pay_from_outside),
        _control("GET", "/accounts/{address}", control.report),
        _control("PATCH", "/accounts/{address}", control.tell),
        _control("POST", "/accounts/{address}/connections", control.connect),
        _control("POST", "/accounts/{address}/finish", control.finish),
        _control("POST", "/accounts/{address}/deposits", control.deposit),
        _control("POST", "/accounts/{address}/withdrawals", control.withdraw),
    ]


def _control(method: str, path: str, work: Callable[..., Awaitable[Result]]) -> Route:
    async def answer(request: Request) -> Response:
        try:
            # A player's LNURL can name any path of this server, but only under a domain's name.
            if request.url.hostname not in ("127.0.0.1", "localhost"):
                raise Refused(404, "There is nothing here.")
            return JSONResponse(await work(msgspec.json.decode(await request.body() or b"{}"), **request.path_params))
        except msgspec.DecodeError as error:
            return JSONResponse({"reason": f"The request is wrong: {error}."}, 400)
        except Refused as refusal:
            return JSONResponse({"reason": str(refusal)}, refusal.code if isinstance(refusal.code, int) else 409)

    return Route(f"/lightning{path}", answer, methods=[method])
