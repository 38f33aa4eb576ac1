"""Draws, lots, places and prizes. Every forger here computes the chain's hashes anew."""

from dataclasses import replace
from functools import partial

import msgspec
import pytest

from league_cli.audit.record import Auditor
from league_contracts.record_pb2 import PrizeReported, ReportedPrize
from league_rating.record import translating
from league_rating.record.facts import BlockVoided, ReviewClosed
from league_rating.record.payout_facts import Approval, Prize, Withdrawal
from league_rating.record.tournament_facts import Cancellation
from league_tournaments.draw.headers import Header
from league_tournaments.formats import engine
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Play, Result
from league_tournaments.tournament import Prizes
from tests.cli.tournament_records import BLOCK, Held, audit_file, easy_block, forged, paid, receipt, setting
from tests.rating.records import ANN, BOB, CAT, DAY, SETTINGS, Story, links_of, record_of, result
from tests.support.formats import DRAW, by_seed, play_by_chance, play_out, win
from tests.tournaments import test_classic_properties as classic
from tests.tournaments import test_survival_properties as survival
from tests.tournaments.test_draw import HEADER

POT = Prizes(1_001, shares_percent=(50, 30, 20))
EVERY_FORMAT = [(classic, form) for form in classic.FORMATS] + [(survival, form) for form in survival.survival.FORMATS]


def knockout():
    return Held("single-elimination", 4, prizes=POT)


CUP = knockout().finish(sources={GameId("upper-1-1", 1): ("semi", 1)})
SEMI = result("semi", "1-0", CUP[1], CUP[4], origin="tournament")
# The losers of the semi-finals share third and fourth place: (200 + 0) / 2 each.
PRIZES = [*paid(CUP.prize(1, 500)), Approval(CUP.prize(2, 300)), Approval(CUP.prize(4, 100))]
HONEST = record_of(SEMI, *CUP.facts, *PRIZES)
# With three players and only draws, there are lots for the free wins and for the games.
LUCKY = Held("survival", 3, lives=1)
BY_LOT = record_of(*LUCKY.finish(play_out(LUCKY.play, lambda _: DRAW)).facts)


@pytest.fixture
def audit(tmp_path):
    return partial(audit_file, tmp_path)


def assert_named(done, finding):
    assert (done.exit_code, finding in done.output) == (1, True), done.output


def test_an_honest_tournament_agrees_and_the_summary_says_what_was_taken_on_trust(audit):
    done = audit(HONEST)
    assert done.exit_code == 0, done.output
    assert "Tournaments: 1. Draws: 1. Lots: 0. Finished: 1." in done.output
    assert "Prizes approved: 3, 900 sats. Paid: 1, 500 sats." in done.output
    assert "were not looked up" in done.output
    assert "as in a sandbox: 1." in done.output
    assert "a director's or a heat's: 2." in done.output


def test_a_download_may_end_at_any_entry(audit):
    assert {audit(HONEST[:length]).exit_code for length in range(4, len(HONEST))} == {0}


def test_no_name_or_free_text_is_recorded():
    assert not any(text in link.body for link in HONEST for text in ("Ann's", "Free text", "Semi-final"))
    event = PrizeReported(what="receipt", prize=ReportedPrize(season=1, player_id=ANN, sats=1), payment_hash=ANN)
    event.preimage = "lnbc1invoice"
    with pytest.raises(msgspec.ValidationError, match="preimage"):
        translating.payout(event)


def reverse(items):
    return items[::-1]


@pytest.mark.parametrize(
    ("kind", "path", "value", "finding"),
    [
        ("draw", "order", reverse, f"Entry 5 (tournament t): it draws {CUP[4]} as number 1, but block 1000 gives"),
        ("draw", "order.0", ANN, "does not hold the keys of its entry list"),
        ("draw", "block_hash", easy_block(2).hash, "does not have the block's hash"),
        ("draw", "tournament_id", "u", "it has no entry list"),
        ("entry-list", "keys.3", ANN, "does not hold the keys of its entry list"),
        ("entry-list", "keys", reverse, "not distinct and in ascending order"),
        ("entry-list", "prizes.shares_percent.0", 90, "more than its pot"),
        ("entry-list", "prizes.pot_sats", 2_000, "not the one from the close of sign-up"),
        ("entry-list", "options.third_place", True, "is missing, but the format pairs"),
        ("pairings", "pairings.0.spot.best_of", 3, "has another spot or stake"),
        ("entry-list", "options.lives", 10**9, "do not fit its format"),
        ("lots", "secret", ANN, "not the one whose hash was published"),
        ("rosters", "rosters.0.player_ids", [ANN], f"its seed 1 is not {CUP[1]}"),
        ("rosters", "rosters", lambda old: old[:3], "one roster for each of its 4 seeds"),
        ("pairings", "pairings.0.entries", [1, 3], "is between the seeds [1, 3], but the format pairs [1, 4]"),
        ("pairings", "pairings.2.places", reverse, "but its games give [1, 2] (played)"),
        ("pairings", "pairings.2.games.0.result.places", reverse, "but its games give [2, 1] (played)"),
        ("pairings", "pairings.2.games.0.result.places", [1], "do not fit its format"),
        ("pairings", "pairings.2.games", [], "but its games give no such verdict"),
        ("pairings", "pairings.2.games.0.match_id", "semi", "counts match semi a second time"),
        ("pairings", "pairings", lambda old: old[:2], "is missing, but the format pairs [1, 2]"),
        ("pairings", "pairings", lambda old: old + old[:1], "two of its pairings have one id"),
        ("places", "places", [2, 1, 3, 3], "it gives seed 1 place 2, but its games give place 1"),
        ("places", "places", [1, 2, 3], "it places 3 of its 4 entries"),
        ("places", "disqualified", [1], "it is 500 sats, but the record gives 0"),
        ("approval", "prize.sats", 501, f"(the prize of {CUP[1]} in tournament t): it is 501 sats, but the record"),
        ("approval", "prize.player_id", ANN, "it is 500 sats, but the record gives 0"),
        ("approval", "prize.revision", 2, "the record has no such final places"),
        ("receipt", "prize.sats", 499, "it is 499 sats here, but 500 were approved"),
        ("receipt", "prize.player_id", CUP[3], "not approved"),
        ("receipt", "preimage", ANN, "its preimage is not that of its payment hash"),
        ("receipt", "invoice", "lnbc1", "its body is not an entry"),
    ],
)
def test_a_forged_draw_place_or_prize_is_named(audit, kind, path, value, finding):
    assert_named(audit(forged(HONEST, kind, setting(f"fact.{path}", value))), finding)


@pytest.mark.parametrize(
    ("path", "value", "finding"),
    [
        ("lots.0.chosen", lambda old: ((old or 0) + 1) % 3, "its lot free-win:round-1 fell on choice"),
        ("lots.0.choices", lambda old: old[1:] + old[:1], "its lot free-win:round-1 is not as the format calls for"),
        ("lots", lambda old: old[1:], "its lot free-win:round-1 is not as the format calls for"),
        ("lots.1.choices", reverse, "its lots for drawn games are not those"),
    ],
)
def test_a_forged_lot_is_named(audit, path, value, finding):
    assert "Lots: 3." in audit(BY_LOT).output
    assert_named(audit(forged(BY_LOT, "lots", setting(f"fact.{path}", value))), finding)


def test_a_bracket_that_is_sound_in_itself_must_still_fit_its_matches_whichever_comes_first(audit):
    upset = knockout()
    upset.finish(play_out(win(upset.play, (4, 1))), {GameId("upper-1-1", 1): ("semi", 1)})
    finding = "counts match semi in its pairing upper-1-1 with the places [2, 1]"
    assert_named(audit(record_of(SEMI, *upset.facts)), finding)
    assert_named(audit(record_of(*upset.facts, SEMI)), finding)
    assert_named(audit(record_of(result("semi", "1-0", ANN, CUP[4], origin="tournament"), *CUP.facts)), "match semi")
    assert "whose match is not in the record: 1." in audit(record_of(*upset.facts)).output


def test_a_match_that_is_voided_from_outside_leaves_the_bracket_standing(audit):
    void = result("semi", "void", CUP[1], CUP[4], revision=2, origin="tournament")
    assert audit(record_of(SEMI, void, *CUP.facts)).exit_code == 0


def test_a_real_block_from_before_the_close_is_named(audit):
    block, facts = Header(HEADER), Held("swiss", 4, block=Header(HEADER)).facts

    def closed_after(seconds):
        return audit(links_of((fact, (block.time_s + seconds) * 1000) for fact in (*SETTINGS, *facts)))

    assert closed_after(-600).exit_code == 0
    assert_named(closed_after(5 * 3_600), "was mined hours before sign-up closed")


def test_mixed_teams_follow_from_the_order_and_share_their_prize(audit):
    held = Held("single-elimination", 5, "rocket-league", "2v2", Prizes(101, fixed_sats=(101,)), left=[2]).finish()
    drawn = held.facts[1].order
    assert held.seeded[0].player_ids == (drawn[0], drawn[4])
    links = record_of(*held.facts, Approval(Prize(drawn[4], 50, "t", 1)))
    assert audit(links).exit_code == 0
    assert_named(audit(forged(links, "rosters", setting("fact.rosters.0.player_ids.1", drawn[1]))), "its seed 1 is not")


def test_an_entry_that_played_no_game_wins_nothing(audit):
    held = knockout()
    held.finish(play_out(held.play, lambda game: Result((1, 2), (4,)) if 4 in game.entries else by_seed(game)))
    assert audit(record_of(*held.facts, Approval(held.prize(3, 100)))).exit_code == 0
    assert_named(audit(record_of(*held.facts, Approval(held.prize(4, 100)))), "but the record gives 0")


def test_a_prize_follows_the_revision_that_was_approved_and_is_paid_by_the_latest(audit):
    held = knockout().finish().disqualify(1)
    first, second = held.prize(1, 500), held.prize(2, 300, revision=2)
    assert audit(record_of(*held.facts, Approval(first), Withdrawal(first), *paid(second))).exit_code == 0
    assert_named(audit(record_of(*held.facts, *paid(first))), "is paid 500 sats, but revision 2 gives 0")
    assert_named(audit(record_of(*held.facts[:-1], *paid(first), held.facts[-1])), "but revision 2 gives 0")
    moved_up = forged(record_of(*held.facts), "places", setting("fact.places", [4, 1, 2, 2]), '"revision": 2')
    assert_named(audit(moved_up), "its places have changed, though no game has")


@pytest.mark.parametrize(
    ("more", "finding"),
    [
        ([receipt(CUP.prize(1, 500), 2)], "it is paid a second time"),
        ([receipt(CUP.prize(2, 300), 1)], "is the receipt of an earlier entry"),
        ([Withdrawal(CUP.prize(1, 500)), *paid(CUP.prize(1, 500), 2)], "withdrawn after it was paid"),
        ([Withdrawal(CUP.prize(2, 300)), receipt(CUP.prize(2, 300), 2)], "not approved"),
        ([Approval(CUP.prize(2, 300))], "approved a second time"),
        (CUP.facts[:1], "a second entry list"),
        (CUP.facts[1:2], "drawn a second time"),
        (CUP.facts[2:], "the revision 1 after 1"),
        ([Cancellation("t"), *CUP.facts[2:]], "it was cancelled"),
    ],
)
def test_nothing_happens_twice(audit, more, finding):
    assert_named(audit(record_of(SEMI, *CUP.facts, *PRIZES, *more)), finding)


def test_a_double_payment_that_the_auditor_knows_of_hides_nothing_after_it(audit):
    second = receipt(CUP.prize(1, 500), 2)
    facts, known = (*CUP.facts, *PRIZES, second), ("--known-double", second.payment_hash)
    assert "which you named as known: 1." in audit(record_of(*facts), *known).output
    assert_named(audit(record_of(*facts, Approval(CUP.prize(3, 101))), *known), "it is 101 sats")


def test_a_seasons_payout_is_the_miners_total_at_the_close_of_the_review(audit):
    story = Story(min_moves=1)
    for loser in (BOB, CAT):
        story.play(ANN, loser, moves=1)
        story.wait(DAY)
    story.end_season()
    story.enter(BlockVoided(1, 2))
    in_review = list(story.told)
    story.enter(ReviewClosed(1))

    def paying(sats, told=story.told):
        return audit(links_of([*told, *((fact, story.now) for fact in paid(Prize(ANN, sats, season=1)))]))

    assert "Paid: 1, 2100 sats." in paying(2_100).output
    assert_named(paying(4_200), f"(the prize of {ANN} in season 1): it is 4200 sats, but the record gives 2100")
    assert_named(paying(2_100, in_review), "the season's review is not closed")


@pytest.mark.parametrize(("path", "value"), [("fact.format", "ladder"), ("fact.options.new", 1), ("rules", 3)])
def test_what_only_a_later_release_knows_gets_no_verdict(audit, path, value):
    assert audit(forged(HONEST, "entry-list", setting(path, value))).exit_code == 2


def audit_by_chance(formats, form, entries, seed):
    setup = formats.random_start(form, entries, seed).setup
    prizes, mode = Prizes(sum(setup.prizes), fixed_sats=setup.prizes), "blitz"
    held = Held(setup.format, entries, setup.game, mode, prizes, BLOCK, **setup.options.model_dump())
    start = engine.advance(Play(replace(held.play.setup, lockstep=setup.lockstep)))
    auditor = Auditor()
    for link in record_of(*held.finish(play_by_chance(start, f"{entries}:{seed}")).facts):
        auditor.check(link)
    course = auditor.tournaments.courses["t"]
    assert course.final
    assert course.pairings_followed or (held.play.departures and form in ("two-stage", "clones", "gsl"))


@pytest.mark.parametrize(("formats", "form"), EVERY_FORMAT, ids=[form for _, form in EVERY_FORMAT])
def test_an_honest_tournament_agrees_whatever_happens_in_it(formats, form):
    audit_by_chance(formats, form, 5, 3)


@pytest.mark.long
@pytest.mark.parametrize(("formats", "form"), EVERY_FORMAT, ids=[form for _, form in EVERY_FORMAT])
def test_the_same_holds_for_many_fields(formats, form):
    for entries in (2, 3, 4, 6, 7, 9, 12, 21):
        for seed in range(20):
            audit_by_chance(formats, form, entries, seed)
