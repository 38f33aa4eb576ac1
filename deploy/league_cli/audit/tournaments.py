"""Follows each tournament from its entry list to its places, and works out what those win."""

from dataclasses import dataclass, field
from typing import assert_never

from league_cli.audit import draws
from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.pairings import follow_pairings
from league_cli.audit.plays import places_in
from league_cli.audit.reported_play import Parts, play_of, sats_by_place
from league_cli.audit.tournament_games import TournamentGames
from league_contracts.places_pb2 import PlacedEntry
from league_payouts.lists.splitting import split
from league_rating.record import tournament_facts as facts
from league_runtime.refusal import Refusal
from league_tournaments.conduct.progress import appearances
from league_tournaments.formats import engine
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Play


@dataclass
class Course:
    listed: facts.EntryList
    closed_ms: int
    draw: facts.Draw | None = None
    parts: Parts = field(default_factory=Parts)
    cancelled: bool = False
    # From its latest finish.
    final: facts.FinalPlaces | None = None
    rosters: list[facts.Roster] = field(default_factory=list)
    played: set[int] = field(default_factory=set)
    lots: int = 0
    attested_games: int = 0
    pairings_followed: bool = True
    # By revision: the sats of each player.
    prizes: dict[int, dict[str, int]] = field(default_factory=dict)


class Tournaments:
    def __init__(self) -> None:
        self.courses: dict[str, Course] = {}
        self.games = TournamentGames()

    def check(self, fact: facts.TournamentFact, at_ms: int, recorded_ms: int) -> None:
        course = self.courses.get(fact.tournament_id)
        if isinstance(fact, facts.EntryList):
            if course:
                raise Disagreement("it has a second entry list")
            draws.check_entry_list(fact)
            self.courses[fact.tournament_id] = Course(fact, at_ms)
            return
        if not course or course.cancelled:
            raise Disagreement("it was cancelled" if course else "it has no entry list")
        match fact:
            case facts.Draw():
                if course.draw or course.parts.secret:
                    raise Disagreement("it is drawn a second time, or with its secret known")
                draws.check_draw(course.listed, course.closed_ms, fact)
                course.draw = fact
            case facts.Lots():
                draws.check_lots(course.listed, course.draw, fact)
                course.parts.secret = fact.secret
                course.parts.lots += fact.lots
            case facts.Rosters():
                course.parts.rosters += fact.rosters
            case facts.Pairings():
                course.parts.pairings += fact.pairings
            case facts.FinalPlaces():
                self._settle(course, fact, recorded_ms)
            case facts.Cancellation():
                course.cancelled, course.lots = True, len(course.parts.lots)
            case _:
                assert_never(fact)

    def _settle(self, course: Course, final: facts.FinalPlaces, recorded_ms: int) -> None:
        before = course.final
        if before and final.revision <= before.revision:
            raise Disagreement(f"its places have the revision {final.revision} after {before.revision}")
        if final.prizes != course.listed.prizes:
            raise Disagreement("its prize table is not the one from the close of sign-up")
        if course.parts != Parts() or not before:
            self._replay(course, final, recorded_ms)
        elif final.places != before.places or not set(final.disqualified) >= set(before.disqualified):
            raise Disagreement("its places have changed, though no game has")
        entries = (
            PlacedEntry(
                player_ids=roster.player_ids,
                place=place,
                disqualified=roster.seed in final.disqualified,
                played=roster.seed in course.played,
            )
            for roster, place in zip(course.rosters, final.places, strict=True)
        )
        awards = split(sats_by_place(final.prizes), entries)
        course.prizes[final.revision] = {award.player_id: award.sats for award in awards}
        course.final, course.parts = final, Parts()

    def _replay(self, course: Course, final: facts.FinalPlaces, recorded_ms: int) -> None:
        listed, parts = course.listed, course.parts
        if not course.draw or not parts.secret:
            raise Disagreement("it has places, but no draw or no revealed secret")
        if listed.format not in engine.FORMAT_IDS or listed.options.keys() - Options.model_fields.keys():
            raise Unreadable(f"This release does not know the format or options of tournament {listed.tournament_id}.")
        try:
            play = play_of(listed, course.draw, parts, final)
            engine.format_of(play.setup).check(play.setup)
            _check_rosters(listed, course.draw, parts.rosters, play)
            course.pairings_followed = follow_pairings(play)
            places = places_in(play)
            for pairing in parts.pairings:
                self.games.claim(listed.tournament_id, pairing, parts.rosters, recorded_ms)
        # The formats trust their input, and a forger's need not be sound.
        except (Refusal, LookupError, ValueError, TypeError, StopIteration, ArithmeticError, AssertionError) as error:
            raise Disagreement(f"its options or pairings do not fit its format ({error!r:.200})") from None
        if len(final.places) != len(places):
            raise Disagreement(f"it places {len(final.places)} of its {len(places)} entries")
        for seed, (stated, due) in enumerate(zip(final.places, places, strict=True), 1):
            if stated != due:
                raise Disagreement(f"it gives seed {seed} place {stated}, but its games give place {due}")
        games = (game for pairing in parts.pairings for game in pairing.games)
        course.attested_games = sum(bool(game.result and not game.match_id and not game.carried) for game in games)
        course.rosters, course.played, course.lots = parts.rosters, set(appearances(play)), len(parts.lots)


def _check_rosters(listed: facts.EntryList, draw: facts.Draw, rosters: list[facts.Roster], play: Play) -> None:
    if [each.seed for each in rosters] != list(play.entries):
        raise Disagreement(f"it does not have one roster for each of its {len(play.entries)} seeds")
    if play.latecomers and not listed.late_entry:
        raise Disagreement("it has latecomers, though it announced none")
    for roster, drawn in zip(rosters, draws.drawn_entries(listed, draw), strict=False):
        if roster.key != drawn.captain_id or (listed.entrants != "lineups" and roster.player_ids != drawn.player_ids):
            raise Disagreement(f"its seed {roster.seed} is not {', '.join(drawn.player_ids)}, as the draw has it")
