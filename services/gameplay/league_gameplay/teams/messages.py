"""A team match as the API and the topics show it."""

from league_contracts import team_matches_pb2 as api
from league_gameplay.matches.messages import ruling_message
from league_gameplay.teams.team import MODE, TeamMatch, first_mover

RESULTS = {0: "1-0", 1: "0-1", None: "1/2-1/2"}


def team_message(team: TeamMatch) -> api.TeamMatch:
    return api.TeamMatch(
        id=team.id,
        game=team.game,
        mode=MODE,
        kind=team.kind,
        status=team.status,
        boards=team.size,
        clan_ids=team.clan_ids,
        sides=[
            api.TeamSide(
                clan_id=squad.clan_id,
                player_ids=squad.player_ids,
                captain_ids=squad.captain_ids,
                points=team.points(side),
                ratings=squad.ratings,
                struck_ids=squad.struck_ids,
            )
            for side, squad in enumerate(team.squads)
        ],
        pairings=[_board(team, index) for index in range(len(team.boards))],
        booked_ms=team.booked_ms,
        lock_ms=team.lock_ms,
        start_ms=team.start_ms,
        origin_id=team.origin_id,
        result=RESULTS[team.winner] if team.status == "finished" else None,
        reason=team.reason,
        revision=team.revision,
        finished_ms=team.finished_ms,
        cancel_offer=team.cancel_offer,
        ruling=ruling_message(team.ruling),
    )


def result_event(team: TeamMatch, now_ms: int) -> api.TeamMatchResult:
    return api.TeamMatchResult(
        match_id=team.id,
        revision=team.revision,
        game=team.game,
        kind=team.kind,
        status=team.status,
        clan_ids=team.clan_ids,
        winner_clan_id="" if team.winner is None else team.clan_ids[team.winner],
        forfeit=team.status == "finished" and team.reason == "incomplete",
        boards=[
            api.CountedBoard(match_id=each, revision=board.revision)
            for each, board in zip(team.board_ids, team.boards, strict=True)
            if board.ended
        ],
        started_ms=min(team.start_ms, team.finished_ms or now_ms),
        at_ms=now_ms,
    )


def _board(team: TeamMatch, index: int) -> api.TeamBoard:
    board = team.boards[index]
    return api.TeamBoard(
        number=index + 1,
        match_id=None if board.status == "waiting" else team.board_ids[index],
        player_ids=[squad.player_ids[index] for squad in team.squads],
        first_mover=first_mover(index),
        status=board.status,
        points=team.board_points(index),
        reason=board.reason,
        kind=board.kind,
    )
