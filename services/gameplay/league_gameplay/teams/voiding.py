"""An admin voids a whole team match."""

from league_contracts import rpc
from league_contracts import team_matches_pb2 as api
from league_contracts.gameplay_pb2 import RulingMade
from league_gameplay.fair_play.links import with_linked
from league_gameplay.matches import rulings
from league_gameplay.matches.record import Ruling
from league_gameplay.self_dealing import rules_on_own
from league_gameplay.settings import Settings
from league_gameplay.teams import playing, store
from league_gameplay.teams.messages import team_message
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.command(rpc.VoidTeamMatch)
async def void_team_match(tx: Transaction[Settings], admin: Caller, request: api.VoidTeamMatchRequest) -> api.TeamMatch:
    team = await store.load(tx, request.id, lock=True)
    own = rules_on_own(admin, await with_linked(tx, team.parties))
    ruling = Ruling(admin.player_id, request.decision.strip(), own, tx.at.now_ms)
    voided = playing.void(team, ruling, tx.at)
    if voided == team:
        return team_message(team)
    tx.emit(RulingMade(match_id=team.id, admin_id=admin.player_id, own=ruling.own, at_ms=ruling.at_ms))
    for board_id, board in zip(team.board_ids, team.boards, strict=True):
        if board.ended and (record := await rulings.lock(tx, board_id)):
            await rulings.void(tx, record, ruling)
    return team_message(await store.save(tx, team, playing.score(voided, await store.boards_of(tx, team), tx.at)))
