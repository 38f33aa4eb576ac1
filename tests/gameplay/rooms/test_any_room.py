"""Whatever the players do or leave undone, a room ends in one result, void, or the admins' queue."""

from collections import Counter
from contextlib import suppress
from random import Random

import msgspec

from league_gameplay.rooms.machine import commands
from league_gameplay.rooms.machine.decide import ADMISSION_ERRAND
from league_gameplay.rooms.machine.room import Room, WhyCasual, Wish
from league_gameplay.rooms.messages import record_of
from league_runtime.refusal import Refusal
from tests.gameplay.rooms.desk import DAY, HOUR, MINUTE, START, A, B, duel, series, solo

SEEDS = range(500)
OPENINGS = (
    duel,
    lambda: duel("aoe2", START),
    lambda: series(3, "aoe2", "rated"),
    lambda: series(5),
    lambda: series(1, "fc27", "rated", solo),
)


def any_action(random, desk, player):
    """One for each of the names under which the page is offered it. Most are well-formed, some are not."""
    room, needed = desk.room, desk.room.terms.wins_needed
    score = tuple(random.sample([needed, random.randrange(needed + (random.random() < 0.1))], 2))
    moved_ms = room.proposal.wish.start_ms if room.proposal else desk.now_ms + random.randint(-HOUR, 2 * DAY)
    actions = {
        **{step: commands.DoStep(step) for step in ("check-in", "host", "join")},
        "claim": commands.ClaimNoShow(),
        "roster": commands.PickRoster(tuple(random.sample([player, f"{player}2", f"{player}3"], 2))),
        "game": random.choice([commands.EnterGame(len(room.games) + 1, random.randrange(2)), commands.RemoveGame(1)]),
        "report": commands.SendScore(score),
        "confirm": commands.AcceptScore(room.reports[-1].score if room.reports else score),
        "move": commands.Propose(Wish("move", moved_ms)),
        "cancel": commands.Propose(Wish("cancel")),
        "restart": commands.RestartGame(len(room.games) + 1, random.randint(1, 2), random.random() < 0.5),
        "dispute": commands.Object("", str(random.random()), random.random() < 0.7),
        "drop": commands.DropProposal(),
    }
    side = room.side_of(player)
    offered = [] if side is None else [name for name in desk.choices(side) if name in actions]
    forward = [name for name in offered if name not in ("dispute", "cancel", "roster", "move")]
    contested = room.claim or room.stage == "answer"
    names = offered if contested else random.choice([forward, forward, forward, forward, offered, []])
    name = random.choice(names or list(actions))
    return name, actions[name]


def disturb(random, desk):
    chance = random.random()
    if desk.room.settling and chance < 0.7:
        desk.run(commands.Settle(random.choice([None, WhyCasual(None, "Not rated.")])))
    elif chance < 0.25:
        # Often to the very edge of the next deadline, with its timer on time or late.
        edge_ms = max(0, (desk.due_ms or 0) - desk.now_ms - random.randrange(2))
        spans = [edge_ms, random.randrange(25 * MINUTE), random.randrange(25 * MINUTE)]
        random.choice([desk.wait, desk.skip])(random.choice(spans))
    elif chance < 0.27:
        desk.outage(random.randrange(HOUR))
    else:
        player = random.choice([A, B] * 8 + ["a2", "outsider"])
        name, action = any_action(random, desk, player)
        before = desk.run(commands.Tick()).room
        offered = desk.choices(side) if (side := before.side_of(player)) is not None else []
        with suppress(Refusal):
            desk.act(player, action)
        if desk.room != before:
            assert player in (A, B)
            assert name in (*offered, "drop") or (name == "report" and "confirm" in offered)


def check_step(before, after):
    if before.ending:
        # A result changes only in a dispute, by agreement, and then as a new revision.
        changed = record_of(after).places != record_of(before).places or after.ending.forfeit != before.ending.forfeit
        assert after.revision == before.revision + changed
        assert not changed or (before.dispute and after.ending.reason == "agreement")
        assert (after.kind, after.ended, record_of(after).sides) == (before.kind, before.ended, record_of(before).sides)
    else:
        assert after.revision == (after.ending is not None)
    if after.ending and after.ending.status == "finished":
        assert after.begun_ms is not None
        assert not after.settling
        assert after.ending.forfeit or max(after.ending.score) == after.terms.wins_needed


def test_every_room_ends_in_one_result_void_or_the_admins_queue():
    ends = Counter()
    for seed in SEEDS:
        random = Random(seed)
        desk = random.choice(OPENINGS)()
        desk.wait_until(desk.room.start_ms or desk.now_ms)
        for _ in range(random.randrange(40)):
            before = desk.room
            disturb(random, desk)
            check_step(before, desk.room)
        # Now everyone walks away, and only what the room itself has asked for happens.
        for _ in range(2):
            desk.wait(20 * DAY)
            if (errand := desk.timers.get(ADMISSION_ERRAND)) and errand.due_ms:
                desk.run(commands.Settle(None))
        room = desk.wait(20 * DAY).room
        assert room.ending or room.dispute, seed
        assert (room.seated, room.settling, desk.due_ms) == (set(), False, None), seed
        assert msgspec.json.decode(msgspec.json.encode(room), type=Room) == room
        ends[room.dispute.cause if room.dispute else f"{room.ending.status} {room.ending.reason}"] += 1
        if room.dispute:
            assert (desk.rule(random.choice([0, 1, None])).room.dispute, desk.room.stage) == (None, "ended")
    assert set(ends) == {
        *("finished agreement", "finished unanswered", "finished no-show", "void no-show", "void unreported"),
        *("aborted cancelled", "objection", "contest", "problem", "result", "unanswered", "unreported"),
    }
