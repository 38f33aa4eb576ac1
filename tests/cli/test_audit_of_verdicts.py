"""Forgeries whose verdicts and places fit each other, so that only the matches or the format can show them."""

from dataclasses import replace

import pytest
from msgspec import structs

from league_cli.audit import summary
from league_cli.audit.findings import Disagreement
from league_cli.audit.record import Auditor
from league_gameplay.games import GAMES
from league_gameplay.games.settings import GameSettings
from league_rating.record.facts import NewAccount
from league_tournaments.formats import engine
from league_tournaments.formats.classic import LOBBY_GAME
from league_tournaments.formats.play import Game, Result, Verdict
from tests.cli.test_audit_of_reports import reported
from tests.cli.tournament_records import Held
from tests.rating.records import ANN, BOB, DAY, SETTINGS, links_of, record_of, result
from tests.support.formats import DRAW, by_seed, play_out, play_round, won_by

OTHER_RESULT = "but the match's players or result are others"


def summary_of(links):
    auditor = Auditor()
    for link in links:
        auditor.check(link)
    return "\n".join(summary.lines(auditor))


def duel(stated, game="chess", revision=1):
    """A round robin of two, whose first game is said to come from the match `m`."""
    held = Held("round-robin", 2, game)
    [(game_id, first)] = engine.open_games(held.play).items()
    assert first.entries == (1, 2)
    return held.finish(play_out(play_round(held.play, lambda _: stated)), {game_id: ("m", revision)})


def match(ended, held):
    players = (structs.replace(side, player_ids=(held[n],)) for n, side in enumerate(ended.sides, 1))
    return structs.replace(ended, match_id="m", origin="tournament", sides=tuple(players))


WON = result("m", "1-0")
NO_SHOW = result("m", "1-0", reason="no-show", forfeit=True, moves=())
BLOCKLI_SETUP = GAMES["blockli"].setup("blitz", b"", GameSettings()) | {"blockli_race_weight": 0}
# White is 6 steps from the goal, and Black 7.
BLOCKLI = result("m", "1/2-1/2", game="blockli", reason="agreement", moves=("e2", "e8", "e3"), setup=BLOCKLI_SETUP)


@pytest.mark.parametrize(
    ("ended", "honest", "forgeries"),
    [
        (WON, Result((1, 2)), [Result((1, 2), (1,)), Result((1, 2), (2,)), Result((1, 2), (1, 2))]),
        (WON, Result((1, 2)), [Result((1, 2), score=(9, 0)), Result((1, 2), times_ms=(0, 0))]),
        (NO_SHOW, Result((1, 2), (2,)), [Result((1, 2)), Result((1, 2), (1,))]),
        (result("m", "0-1", reason="declined", forfeit=True, moves=()), Result((2, 1), (1,)), [Result((2, 1), (2,))]),
        (result("m", "void", reason="no-show", moves=()), Result((), (1, 2)), [Result((), (1,))]),
        (BLOCKLI, Result((1, 1), race=(600, 700)), [Result((1, 1), race=(700, 600)), DRAW]),
        (reported(mode="1v1", white=ANN, black=BOB), Result((1, 2), score=(2, 1)), [Result((1, 2), (1,))]),
    ],
    ids=["absent", "figures", "no-show", "decline", "both missing", "race", "series"],
)
def test_a_game_has_all_of_its_matchs_result(ended, honest, forgeries):
    def audit(stated):
        held = duel(stated, ended.game)
        return summary_of(record_of(match(ended, held), *held.facts))

    assert "Finished: 1." in audit(honest)
    for stated in forgeries:
        with pytest.raises(Disagreement, match=OTHER_RESULT):
            audit(stated)


@pytest.mark.parametrize("match_first", [True, False])
def test_a_revision_that_would_bear_a_game_out_is_awaited_for_a_day(match_first):
    held = duel(Result((2, 1)), revision=2)
    facts = [match(WON, held), *held.facts] if match_first else [*held.facts, match(WON, held)]

    def audit(*later):
        return summary_of(links_of([*((fact, 5_000) for fact in (*SETTINGS, *facts)), *later]))

    young = audit((NewAccount(ANN), 5_000 + DAY))
    assert "otherwise than the record has them, by a revision due within a day: m." in young
    assert "not in the record" not in young
    overdue = NewAccount(ANN), 5_001 + DAY
    with pytest.raises(Disagreement, match=f"{OTHER_RESULT}, and its revision 2 has not come within a day"):
        audit(overdue)
    assert "otherwise" not in audit((match(result("m", "0-1", revision=2), held), 6_000), overdue)


def with_last(held, play, **changes):
    """The record of that play with its last pairing changed, and with the places that follow."""
    return record_of(*held.finish(play.with_pairing(replace(play.pairings[-1], **changes))).facts)


@pytest.mark.parametrize("form", ["single-elimination", "gsl"])
def test_a_game_that_was_never_played_cannot_be_carried_over(form):
    held = Held(form, 4, carry_over=False, gsl_final_best_of=1)
    play = play_out(held.play)
    final = play.pairings[-1]
    upset = Game(final.entries, Result((2, 1)), carried=True)
    with pytest.raises(Disagreement, match="carries over other games"):
        summary_of(with_last(held, play, games=(upset,), verdict=Verdict((2, 1), "played")))


def test_gsl_carries_over_just_the_games_that_were_won_earlier():
    def audit(change):
        held = Held("gsl", 4, carry_over=True, gsl_final_best_of=3)
        play = play_out(held.play)
        carried, own = play.pairings[-1].games
        assert carried.carried
        return summary_of(with_last(held, play, games=change(carried, own)))

    assert "Finished: 1." in audit(lambda carried, own: (carried, own))
    for change in (
        lambda carried, own: (replace(carried, result=won_by(carried, 2)), own, own),
        lambda carried, own: (carried, replace(own, carried=True)),
        lambda _, own: (own, own),
    ):
        with pytest.raises(Disagreement, match="carries over other games"):
            audit(change)


@pytest.mark.parametrize(
    ("form", "left", "places", "fits"),
    [
        ("round-robin", (), (1, 1), False),
        ("round-robin", (2,), (1, 1), False),
        ("round-robin", (2,), (2, 1), False),
        ("round-robin", (2,), (), False),
        ("round-robin", (2,), (1, 2), True),
        ("round-robin", (1, 2), (), True),
        ("free-for-all", (), (1, 1, 1), False),
        ("free-for-all", (3,), (1, 1, 3), False),
        ("free-for-all", (1, 3), (2, 1, 2), True),
        ("free-for-all", (1, 2, 3), (1, 1, 1), True),
    ],
)
def test_a_walkover_goes_against_entries_that_left(form, left, places, fits):
    held = Held(form, len(places) or 2)
    links = with_last(held, without(held.play, *left), games=(), verdict=Verdict(places, "walkover"))
    if fits:
        assert "Finished: 1." in summary_of(links)
    else:
        with pytest.raises(Disagreement, match="its games give no such verdict"):
            summary_of(links)


def without(play, *entries):
    for entry in entries:
        play = engine.depart(play, entry, "withdrawn")
    return play


@pytest.mark.parametrize(
    ("form", "game"), [("free-for-all", "chess"), ("free-for-all", LOBBY_GAME), ("leaderboard", "blockfill")]
)
def test_those_who_stayed_keep_their_order_whenever_others_left(form, game):
    def audit(verdict):
        held = Held(form, 4, game)
        play = without(play_round(without(held.play, 2), by_seed), 1)
        assert play.pairings[-1].verdict == Verdict((1, 4, 2, 3), "played")
        return summary_of(with_last(held, play, verdict=verdict))

    assert "Finished: 1." in audit(Verdict((1, 4, 2, 3), "played"))
    for places in ((1, 4, 3, 2), (1, 4, 2, 2), (1, 2, 3, 3), (2, 1, 3, 4)):
        with pytest.raises(Disagreement, match=r"but its games give \[1, 2, 3, 4\]"):
            audit(Verdict(places, "played"))
