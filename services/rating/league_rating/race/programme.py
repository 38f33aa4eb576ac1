"""What admins put on around a race: its story, featured matches and championship stream."""

import re
from collections.abc import Sequence

from league_contracts import race_pb2 as pb
from league_contracts import rpc
from league_contracts.gameplay_pb2 import MatchStarted
from league_contracts.ladder_table import BOARD_GAMES, LADDERS
from league_rating import rules
from league_rating.asking import player_asked
from league_rating.fold.season import Season
from league_rating.race.reading import race_message
from league_rating.race.standing import defender_in
from league_rating.record.facts import ChampionshipStream
from league_rating.seasons.plan_store import plan_asked, plans_beside
from league_rating.seasons.timekeeping import CALENDAR_JOB
from league_rating.settings import Settings
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction

SLOTS = ("halfway", "finish")
# A friendly between the two featured players is the featured match if it starts this close to its time.
EARLY_MS, LATE_MS = 3_600_000, 6 * 3_600_000

feature = Feature[Settings]()


@feature.command(rpc.ChangeRace)
async def change_race(tx: Transaction[Settings], _: Caller, request: pb.ChangeRaceRequest) -> pb.Race:
    books = (await Writer.of(tx)).books
    plan = plan_asked(await plans_beside(tx, books), request.season)
    number = plan.season.number
    if request.HasField("story"):
        await tx.execute("UPDATE season_plans SET story = $2 WHERE number = $1", number, request.story.strip())
    if request.HasField("defender_hosts"):
        if not defender_in(number, books.seasons):
            raise rules.DEFENDER.refuse("This season has no defender, so there is no choice to record.")
        if request.defender_hosts not in SLOTS:
            raise rules.DEFENDER.refuse("`defender_hosts` must be halfway or finish.", status=422)
        await tx.execute(
            "UPDATE season_plans SET defender_hosts = $2 WHERE number = $1", number, request.defender_hosts
        )
    for match in request.featured:
        await _feature_match(tx, plan.season, match)
    tx.hint("season", "race")
    return await race_message(tx, books, plan, tx.settings, tx.at.now_ms, is_admin=True)


@feature.command(rpc.CloseRace)
async def close_race(tx: Transaction[Settings], _: Caller, request: pb.CloseRaceRequest) -> pb.Race:
    writer, now_ms = await Writer.of(tx), tx.at.now_ms
    plan = plan_asked(await plans_beside(tx, writer.books), request.season)
    season = plan.season
    last_week_ms = season.week_starts_ms(season.weeks)
    if not plan.opened or now_ms < last_week_ms:
        raise rules.CLOSE.refuse(f"The race closes in week {season.weeks}, which has not begun.", until_ms=last_week_ms)
    if season.runs_at(now_ms):
        await writer.append_now(ChampionshipStream(season.number))
        tx.wake(CALENDAR_JOB)
    return await race_message(tx, writer.books, plan, tx.settings, now_ms, is_admin=True)


@feature.consume_batch(MatchStarted)
async def note_featured(tx: Transaction[Settings], events: Sequence[MatchStarted]) -> None:
    """The latest such friendly counts, so that an aborted one can be played again."""
    for event in (each for each in events if each.kind == "friendly"):
        if await tx.fetch(
            """UPDATE featured_matches SET match_id = $1, started_ms = $2
               WHERE player_ids <@ $3 AND (game, mode) = ($4, $5) AND $2 - at_ms BETWEEN $6 AND $7
                   AND $2 >= coalesce(started_ms, 0) RETURNING true""",
            *(event.match_id, event.started_ms, [player for side in event.sides for player in side.player_ids]),
            *(event.game, event.mode, -EARLY_MS, LATE_MS),
        ):
            tx.hint("season", "race")


async def _feature_match(tx: Transaction[Settings], season: Season, match: pb.FeaturedMatch) -> None:
    if match.slot not in SLOTS:
        raise rules.HALFWAY.refuse("`slot` must be halfway or finish.", status=422)
    if not match.player_ids:
        await tx.execute("DELETE FROM featured_matches WHERE (season, slot) = ($1, $2)", season.number, match.slot)
        return
    _check_featured(match, season, tx.settings.race_halfway_week if match.slot == "halfway" else season.weeks)
    await tx.execute(
        """INSERT INTO featured_matches AS held VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (season, slot)
           DO UPDATE SET (player_ids, game, mode, at_ms, stream_url) = ($3, $4, $5, $6, $7),
               match_id = CASE WHEN (held.player_ids, held.game, held.mode) = ($3, $4, $5) THEN held.match_id END""",
        *(season.number, match.slot, list(match.player_ids), match.game, match.mode, match.at_ms, match.stream_url),
    )


def _check_featured(match: pb.FeaturedMatch, season: Season, week: int) -> None:
    if len(match.player_ids) != 2 or len(set(map(player_asked, match.player_ids))) != 2:
        raise rules.HALFWAY.refuse("`player_ids` must name two different players.", status=422)
    if match.game not in BOARD_GAMES or (match.game, match.mode) not in LADDERS:
        raise rules.HALFWAY.refuse("`game` and `mode` must name chess or a board game, and a mode of it.", status=422)
    if week > season.weeks:
        raise rules.HALFWAY.refuse(f"`slot`: this season ends before week {week}.", status=422)
    if not season.week_starts_ms(week) <= match.at_ms < season.week_starts_ms(week + 1):
        raise rules.HALFWAY.refuse(f"`at_ms` must lie in week {week} of the season.", status=422)
    if match.stream_url and not re.fullmatch(r"https://[!-~]+", match.stream_url):
        raise rules.HALFWAY.refuse("`stream_url` must begin with https:// and hold no spaces.", status=422)
