"""All that anyone needs to check a draw."""

import hashlib

from league_contracts import rpc
from league_contracts.tournaments_pb2 import Draw, GetDrawRequest
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_tournaments import catalogue, roles
from league_tournaments.draw.order import drawn_order
from league_tournaments.settings import Settings
from league_tournaments.signup.rules import DRAW
from league_tournaments.tournament import ENDED, Tournament

PUBLIC_COLUMNS = ("keys", "closed_ms", "height", "block_hash", "block_header", "drawn_ms")

feature = Feature[Settings]()


@feature.handle(rpc.GetDraw)
async def get_draw(service: Service[Settings], caller: Caller, request: GetDrawRequest) -> Draw:
    tournament = await roles.load_visible(service.db, request.id, caller)
    if draw := await draw_of(service.db, tournament, service.settings):
        return draw
    ended = tournament.status in ENDED
    detail = "This tournament ended without a draw." if ended else "The draw begins when sign-up closes."
    raise DRAW.refuse(detail, status=404)


async def draw_of(db: Queries, tournament: Tournament, settings: Settings) -> Draw | None:
    if not (row := await db.fetchrow("SELECT * FROM draws WHERE tournament_id = $1", tournament.id)):
        return None
    return Draw(
        **{column: row[column] for column in PUBLIC_COLUMNS},
        explorer_url=row["height"] and settings.block_explorer.replace("{height}", str(row["height"])),
        order=drawn_order(row["block_hash"], row["keys"]) if row["block_hash"] else (),
        team_size=catalogue.team_size(tournament.terms),
        secret_hash=hashlib.sha256(row["secret"].encode()).hexdigest(),
        # A correction can reopen a tournament, but cannot make its secret unknown again.
        secret=row["secret"] if tournament.status in ENDED or tournament.places_revision else None,
    )
