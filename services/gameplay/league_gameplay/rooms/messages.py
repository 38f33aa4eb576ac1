"""A room as the API shows it, and as a match like any other."""

from collections.abc import Sequence
from dataclasses import asdict

from league_contracts import rooms_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Origin
from league_gameplay.matches.messages import ruling_message
from league_gameplay.matches.record import MatchRecord, Side
from league_gameplay.refereed.modes import TimeControl
from league_gameplay.rooms.machine import deadlines
from league_gameplay.rooms.machine.choices import choices, dispute_until_play_ms, rematch_until_play_ms
from league_gameplay.rooms.machine.room import PRESENT, SIDES, Party, Room, Score
from league_gameplay.rooms.settings import RoomSettings
from league_runtime.caller import Caller
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

NO_CLOCKS = TimeControl(live=True, initial_ms=0, increment_ms=0, first_move_ms=0)


def record_of(room: Room) -> MatchRecord:
    ending, finished_ms = room.ending, room.ended.now_ms if room.ended else None
    return MatchRecord(
        id=room.id,
        game=room.game,
        mode=room.mode,
        kind=room.kind,
        status=_status(room),
        sides=tuple(Side(party.roster, party.lineup_id) for party in room.parties),
        origin_kind=room.origin_kind,
        origin_id=room.origin_id,
        control=NO_CLOCKS,
        setup={"best_of": room.terms.best_of},
        started_ms=room.begun_ms or finished_ms or room.start_ms or 0,
        revision=room.revision,
        places=ending.places if ending else (),
        reason=ending.reason if ending else None,
        finished_ms=finished_ms,
        refereed=False,
        forfeit=bool(ending and ending.forfeit),
        ruling=room.ruling,
    )


def room_message(
    room: Room, viewer: Caller, at: Instant, settings: RoomSettings, evidence: Sequence[pb.Evidence] = ()
) -> pb.Room:
    def shown(play_ms: int | None) -> int | None:
        return None if play_ms is None else at.rule_time_of(play_ms)

    side, ending, why = room.side_of(viewer.player_id), room.ending, room.why_casual
    sees = SIDES if "admin" in viewer.roles else (side,)
    acts = side is not None and viewer.player_id in room.parties[side].captains
    message = pb.Room(
        id=room.id,
        format=room.terms.format,
        game=room.game,
        mode=room.mode,
        kind=room.kind,
        casual=Refusal(409, why.detail, rule=why.rule).problem() if why else None,
        best_of=room.terms.best_of,
        sides=[_side(party) for party in room.parties],
        origin=Origin(kind=room.origin_kind, id=room.origin_id),
        stage=room.stage,
        awaited=room.awaited,
        deadline_ms=deadlines.opens_ms(room) or shown(_countdown_play_ms(room)),
        expires_ms=None if room.held else shown(deadlines.expires_play_ms(room)),
        start_ms=room.start_ms,
        host=room.host,
        claimed_by=room.claim.side if room.claim else None,
        game_winners=[game.winner for game in room.games],
        score=_score(room),
        provisional=ending is None,
        evidence=[each for each in evidence if each.side in sees],
        status=_status(room),
        revision=room.revision,
        finished_ms=room.ended.now_ms if room.ended else None,
        ruling=ruling_message(room.ruling),
        rematch_until_ms=shown(rematch_until_play_ms(room)),
        dispute_until_ms=shown(dispute_until_play_ms(room)),
        terms=_terms(room, settings),
        my_side=side,
        actions=choices(room, side, at) if acts and side is not None else (),
        opened_ms=room.log[0].at_ms,
        paused=room.held,
    )
    if ending:
        message.MergeFrom(pb.Room(winner=ending.winner, reason=ending.reason, forfeit=ending.forfeit))
    _add_what_was_said(message, room, sees)
    return message


def _add_what_was_said(message: pb.Room, room: Room, sees: Sequence[int | None]) -> None:
    for number, report in enumerate(room.reports, 1):
        added = message.reports.add(number=number, side=report.by.side, by=report.by.player_id, score=report.score)
        added.at_ms, added.standing, added.ruled_false = report.at_ms, report.standing, number == room.false_report
    for said in room.statements:
        text = said.text if said.by.side in sees else ""
        message.statements.add(
            side=said.by.side, by=said.by.player_id, grounds=said.grounds, text=text, at_ms=said.at_ms
        )
    for each in room.restarts:
        message.restarts.add(game_number=each.game_number, side=each.side, agreed=each.agreed, at_ms=each.at_ms)
    for entry in room.log:
        side, player_id = (entry.by.side, entry.by.player_id) if entry.by else (None, None)
        message.log.add(what=entry.what, side=side, by=player_id, at_ms=entry.at_ms)
    if room.proposal:
        message.proposal.CopyFrom(pb.RoomProposal(side=room.proposal.side, **asdict(room.proposal.wish)))
    if room.dispute:
        message.dispute.CopyFrom(pb.RoomDispute(**asdict(room.dispute)))


def _status(room: Room) -> str:
    if room.ending:
        return room.ending.status
    return "disputed" if room.dispute else "scheduled" if room.stage in ("scheduled", "check-in") else "playing"


def _countdown_play_ms(room: Room) -> int | None:
    if room.held or room.stage not in (*PRESENT, "answer"):
        return None
    return room.claim.due_ms if room.claim else room.due_ms


def _score(room: Room) -> Score:
    return room.ending.score if room.ending else room.reports[-1].score if room.reports else room.games_won


def _side(party: Party) -> pb.RoomSide:
    return pb.RoomSide(
        player_ids=party.roster,
        captain_ids=party.captains,
        lineup_id=party.lineup_id,
        clan_id=party.clan_id,
        lineup_player_ids=party.lineup,
        platform=party.platform,
        checked_in=party.checked_in,
    )


def _terms(room: Room, settings: RoomSettings) -> pb.RoomTerms:
    terms = room.terms
    return pb.RoomTerms(
        claim_ms=terms.claim_ms,
        answer_ms=terms.answer_ms,
        unreported=terms.unreported,
        unanswered=terms.unanswered,
        missed_check_in=terms.missed_check_in,
        evidence_required=terms.evidence_required,
        move_ahead_ms=terms.move_ahead_ms,
        max_evidence_files=settings.evidence_per_side,
        max_evidence_bytes=rpc.AddEvidence.max_upload_bytes,
        survival=terms.survival,
    )
