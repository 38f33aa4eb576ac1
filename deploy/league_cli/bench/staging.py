"""Players and games by the shortest way, for benchmarks that do not measure how they come about."""

import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import asyncpg

from league_cli.local_league import LocalLeague
from league_contracts import rpc
from league_contracts.common_pb2 import Side
from league_contracts.gameplay_pb2 import Match, ResignRequest, StartMatchRequest
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.ids import new_id
from league_runtime.peers import Peers
from league_runtime.tokens import hashed, new_token
from league_runtime.units import DAY_MS

# No game may abort while the others are being set up.
PATIENT_GAMES = {"gameplay": {"first_move_s": 3_600}}

ADD_PLAYERS = """
    WITH added AS (
        INSERT INTO players (id, joined_ms, name, name_order, name_key, name_shape, name_fragments)
        SELECT id, $3, name, name, name, name, '{}' FROM unnest($1::text[]) AS id, left(id, 16) AS name)
    INSERT INTO sign_ins (player_id, token_hash, started_ms, expires_ms)
    SELECT *, $3, $4 FROM unnest($1::text[], $2::bytea[])"""


async def add_players(league: LocalLeague, count: int) -> dict[str, str]:
    """Writes accounts and their sign-ins into the tables, and gives each player's token."""
    tokens, now_ms = {secrets.token_hex(32): new_token() for _ in range(count)}, real_ms()
    url = league.state.connections.admin_database_url
    connection = await asyncpg.connect(url, server_settings={"search_path": "league_accounts"})
    try:
        await connection.execute(ADD_PLAYERS, list(tokens), list(map(hashed, tokens.values())), now_ms, now_ms + DAY_MS)
    finally:
        await connection.close()
    return tokens


@asynccontextmanager
async def services_of(league: LocalLeague) -> AsyncIterator[Peers]:
    peers = Peers(league.state.connections.service_token, league.state.connections.peers)
    try:
        yield peers
    finally:
        await peers.close()


async def start_match(peers: Peers, player_ids: Iterable[str], game: str = "chess", mode: str = "blitz") -> Match:
    """Asks gameplay directly, as matchmaking does."""
    sides = [Side(player_ids=[player_id]) for player_id in player_ids]
    return await peers.call(
        rpc.StartMatch, StartMatchRequest(id=new_id(), game=game, mode=mode, kind="casual", sides=sides)
    )


async def end_match(peers: Peers, match: Match) -> None:
    await peers.call(rpc.Resign, ResignRequest(id=match.id), Caller(match.players[0]))
