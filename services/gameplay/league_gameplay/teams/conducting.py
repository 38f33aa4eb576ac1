"""What the league does for a team match by itself: it reminds, locks, sorts, starts the boards and keeps the score."""

import asyncio
from contextlib import suppress

from league_contracts import rpc
from league_contracts.common_pb2 import Origin, Side
from league_contracts.gameplay_pb2 import StartMatchRequest
from league_gameplay.matches import reservations
from league_gameplay.matches.record import TEAM_MATCH
from league_gameplay.settings import Settings
from league_gameplay.teams import asking, playing, preparing, store
from league_gameplay.teams.consequences import NEXT_STEP
from league_gameplay.teams.preparing import Strength
from league_gameplay.teams.team import MODE, TeamMatch
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.errand(NEXT_STEP)
async def take_next_step(service: Service[Settings], team_id: str) -> None:
    if service.clock.uptime.is_down(real_ms()):
        # Nobody can reach the league, so nothing is to begin. A timer in play time fires as the outage ends.
        async with service.transaction() as tx:
            tx.set_timer(Timer(NEXT_STEP, team_id, tx.at.play_ms, pausable=True))
        return
    team = await store.load(service.db, team_id)
    if team.status == "booked":
        await _remind_or_lock(service, team)
    elif team.status == "locked" and not team.boards:
        await _seat(service, team)
    else:
        await _start_boards(service, team_id)


@feature.timer(TEAM_MATCH)
async def follow_boards(tx: Transaction[Settings], team_id: str) -> None:
    """Set in the transaction in which a board begins or gets a result."""
    team = await store.load(tx, team_id, lock=True)
    await store.save(tx, team, playing.score(team, await store.boards_of(tx, team), tx.at))


async def _remind_or_lock(service: Service[Settings], team: TeamMatch) -> None:
    clans = []
    if not team.reminded:
        with suppress(Unavailable):
            clans = await asking.clans_of(service, team.clan_ids)
    async with service.transaction() as tx:
        team = await store.current(tx, team.id)
        if preparing.is_due_to_lock(team, tx.at):
            elsewhere = await reservations.take(tx, team.players, team.id)
            after = preparing.lock(team, set(team.players) - elsewhere, tx.at)
        else:
            after = preparing.remind(asking.with_captains(team, clans), tx.at, tx.settings)
        await store.save(tx, team, after)


async def _seat(service: Service[Settings], team: TeamMatch) -> None:
    """A rated match waits for accounts and rating, as its boards would have to. A friendly waits until its start."""
    eligible, clans = team.players, []
    strengths: dict[str, Strength] = {}
    try:
        clans = await asking.clans_of(service, team.clan_ids)
        eligible = [
            player_id
            for squad, clan in zip(team.squads, clans, strict=True)
            for player_id in squad.player_ids
            if player_id in asking.members_of(clan) and not await asking.bar_on(service, team, player_id)
        ]
        if len(eligible) == 2 * team.size:
            strengths = await asking.strengths_of(service, team)
    except Unavailable:
        if team.kind == "rated" or service.clock.now_ms() < team.start_ms:
            raise
    async with service.transaction() as tx:
        team = await store.current(tx, team.id)
        await store.save(tx, team, preparing.seat(asking.with_captains(team, clans), eligible, strengths, tx.at))


async def _start_boards(service: Service[Settings], team_id: str) -> None:
    async with service.transaction() as tx:
        before = await store.current(tx, team_id)
        team = await store.save(tx, before, playing.start(before, tx.at, tx.settings))
    if team.status == "playing":
        waiting = [index for index, board in enumerate(team.boards) if board.status == "waiting"]
        await asyncio.gather(*(_start_board(service, team, index) for index in waiting))


async def _start_board(service: Service[Settings], team: TeamMatch, index: int) -> None:
    request = StartMatchRequest(
        id=team.board_ids[index],
        game=team.game,
        mode=MODE,
        kind=team.kind,
        sides=[Side(player_ids=[player_id]) for player_id in team.seating(index)],
        origin=Origin(kind=TEAM_MATCH, id=team.id),
        keep_order=True,
        first_move_by_ms=service.clock.instant().rule_time_of(team.first_move_by_ms),
    )
    try:
        await service.peers.call(rpc.StartMatch, request)
    except Refusal as refusal:
        # A player is in another match, or rating is down. The timer is already set to try again.
        if refusal.until_ms is None and not isinstance(refusal, Unavailable):
            raise
