"""Getting both sides into the game: the roster, check-in, hosting, joining, and the claim of a no-show."""

from dataclasses import replace

from league_gameplay.rooms import rules
from league_gameplay.rooms.machine import stages
from league_gameplay.rooms.machine.choices import BEFORE_A_REPORT, choices
from league_gameplay.rooms.machine.commands import Muster, PickRoster
from league_gameplay.rooms.machine.deadlines import opens_ms
from league_gameplay.rooms.machine.room import STEPS, Actor, Claim, Room
from league_gameplay.rooms.machine.wording import where_it_stands
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.rules import counted


def do_step(room: Room, by: Actor, step: str, at: Instant) -> Room:
    if step not in STEPS:
        raise Refusal(422, f"`step` must be one of {', '.join(STEPS)}.")
    party = room.parties[by.side]
    done = any(entry.what == step and entry.by and entry.by.side == by.side for entry in room.log)
    if party.checked_in if step == "check-in" else done:
        return room
    if step not in choices(room, by.side, at):
        rule = {"check-in": room.rules.room, "host": rules.HOST, "join": rules.JOIN}[step]
        cause = "That step is the other side's." if step == room.stage else where_it_stands(room)
        raise rule.refuse(cause, until_ms=opens_ms(room))
    if step == "check-in" and party.is_team and not set(party.roster) <= set(party.lineup):
        raise rules.ROSTER.refuse("A player on your roster has left the lineup. Pick the roster again, then check in.")
    room = room.noting(step, by, at, claim=None)
    if step == "check-in":
        room = room.with_party(by.side, checked_in=True)
        return room if room.awaited else stages.to_host(room, at)
    if step == "host" and room.terms.join_ms is not None:
        return replace(room, stage="join", due_ms=at.play_ms + room.terms.join_ms)
    return stages.to_play(room, at)


def claim_no_show(room: Room, by: Actor, at: Instant) -> Room:
    rule = room.rules.no_show
    if room.claim and room.claim.side == by.side:
        return room
    if room.stage in STEPS and by.side in room.awaited:
        raise rule.refuse("It is your side that is waited for. Do your step first.")
    if "claim" not in choices(room, by.side, at):
        no_need = "A side that does not check in forfeits without a claim."
        raise rule.refuse(no_need if room.stage == "check-in" else where_it_stands(room))
    if at.play_ms < room.due_ms:
        raise rule.refuse("The other side still has time for its step.", until_ms=at.rule_time_of(room.due_ms))
    # The claimant's own wish to cancel lapses, or the absent side could escape by agreeing to it.
    proposal = room.proposal if room.proposal and room.proposal.side != by.side else None
    claim = Claim(by.side, at.play_ms + room.terms.claim_ms)
    return stages.begin(room, at).noting("claim", by, at, claim=claim, proposal=proposal, reminded=0)


def pick_roster(room: Room, by: Actor, pick: PickRoster, at: Instant) -> Room:
    party = room.parties[by.side]
    if sorted(pick.players) == sorted(party.roster):
        return room
    if not party.lineup_id:
        fixed = "A mixed team has no substitutes." if party.is_team else "In a 1v1 each side is its one player."
        raise rules.ROSTER.refuse(fixed)
    if "roster" not in choices(room, by.side, at):
        raise rules.SERIES_ROOM.refuse("Players can be swapped only while there is a game left to play.")
    if not len(party.roster) == len(pick.players) == len(set(pick.players)):
        raise rules.ROSTER.refuse(f"Pick exactly {counted(len(party.roster), 'different player')}.", status=422)
    if not set(pick.players) <= set(party.lineup):
        raise rules.ROSTER.refuse("Pick only players of your lineup. Add others to it on the clan's page.", status=422)
    opponents = {*room.parties[1 - by.side].roster, *(p for game in room.games for p in game.rosters[1 - by.side])}
    if opponents & set(pick.players):
        raise rules.ROSTER.refuse("One of these players is playing for the other side in this series.")
    fielded = {*pick.players, *(player for game in room.games for player in game.rosters[by.side])}
    if len(fielded) > len(party.roster) + room.terms.substitutes:
        raise rules.SERIES_ROOM.refuse(
            f"A side can bring on {counted(room.terms.substitutes, 'substitute')} in a series."
        )
    if pick.obstacle and room.kind == "rated" and room.begun_ms is not None:
        raise Refusal(409, f"This series is rated. {pick.obstacle.detail}", rule=pick.obstacle.rule)
    return room.with_party(by.side, roster=pick.players).noting("roster", by, at)


def muster(room: Room, news: Muster) -> Room:
    """The lineup's next players stand in for those who have left it, until check-in or the roster's vetting."""
    party = room.parties[news.side]
    roster = party.roster
    if room.stage in BEFORE_A_REPORT and not party.checked_in and room.begun_ms is None:
        taken = {*roster, *room.parties[1 - news.side].roster}
        spare = (player for player in news.lineup if player not in taken)
        roster = tuple(player if player in news.lineup else next(spare, player) for player in roster)
    return room.with_party(news.side, roster=roster, lineup=news.lineup, captains=news.captains)
