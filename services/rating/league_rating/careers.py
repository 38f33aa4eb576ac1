"""A player's club, and what they have gathered."""

from collections.abc import AsyncIterator

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_contracts.common_pb2 import Problem
from league_contracts.offer import OFFER_ID
from league_contracts.race_pb2 import ChooseClubRequest
from league_rating import rules
from league_rating.asking import club_asked, player_asked
from league_rating.fold.books import NEWCOMER
from league_rating.fold.state import Career
from league_rating.record.facts import ClubChoice
from league_rating.record.public import POINT
from league_rating.record.terms import RaceTerms
from league_rating.settings import Settings
from league_rating.storage import tables
from league_rating.storage.store import read_books
from league_rating.storage.writer import Writer
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.rules import counted, duration
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import next_day_ms

# Each is an entry for ever.
MAX_CHOICES_A_DAY = 20

feature = Feature[Settings]()


@feature.handle(rpc.GetCareer)
async def get_career(service: Service[Settings], caller: Caller, request: pb.GetCareerRequest) -> pb.Career:
    async with service.db.snapshot() as db:
        return await _career_of(db, player_asked(request.id), service.clock.now_ms(), caller.player_id == request.id)


@feature.command(rpc.ChooseClub)
async def choose_club(tx: Transaction[Settings], caller: Caller, request: ChooseClubRequest) -> pb.Career:
    club, writer = club_asked(request.club), await Writer.of(tx)
    if not writer.books.race_on:
        raise Refusal(409, "This league does not run the Banner Race.", rule=OFFER_ID)
    length = writer.books.length
    await writer.append_now(ClubChoice(caller.player_id, club))
    if writer.books.length > length:
        await _count_choice(tx, caller.player_id)
    return await _career_of(tx, caller.player_id, tx.at.now_ms, is_own=True)


@feature.export("career")
async def export_career(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    yield await _career_of(service.db, player_id, service.clock.now_ms(), is_own=True)


async def _count_choice(tx: Transaction[Settings], player_id: str) -> None:
    until_ms = next_day_ms(tx.at.now_ms)
    choices = await tx.fetchval(
        """INSERT INTO club_choices AS held VALUES ($1, $2, 1) ON CONFLICT (player_id) DO UPDATE
           SET until_ms = $2, choices = CASE WHEN held.until_ms = $2 THEN held.choices + 1 ELSE 1 END
           RETURNING choices""",
        *(player_id, until_ms),
    )
    if choices > MAX_CHOICES_A_DAY:
        raise rules.CLUB.refuse(f"You can choose {MAX_CHOICES_A_DAY} times a day.", status=429, until_ms=until_ms)


async def _career_of(db: Queries, player_id: str, now_ms: int, is_own: bool) -> pb.Career:
    books, career = await read_books(db), await tables.CAREERS.get(db, player_id) or NEWCOMER
    season, terms = len(books.seasons), books.terms.race
    rewards = await db.fetch(
        "SELECT season, club, games, xp, won AS badge FROM rewards WHERE player_id = $1 ORDER BY season DESC", player_id
    )
    raced = await db.fetch("SELECT * FROM racers WHERE (season, player_id) = ($1, $2) AND games > 0", season, player_id)
    mined = await db.fetchrow("SELECT blocks, sats FROM miners WHERE (season, player_id) = ($1, $2)", season, player_id)
    reason = await db.fetchval("SELECT reason FROM restrictions WHERE player_id = $1", player_id) if is_own else None
    answer = pb.Career(
        player_id=player_id,
        block_height=career.block_height,
        xp=sum(row["xp"] for row in rewards),
        club=career.club_at(now_ms),
        frame=any(row["badge"] for row in rewards),
        rewards=[pb.RaceReward(**row) for row in rewards],
        season=season,
        race=[
            pb.Racer(player_id=player_id, club=r["club"], games=r["games"], points=r["points"] / POINT) for r in raced
        ],
        race_obstacle=_obstacle(career, terms, now_ms, reason),
        reward_games=terms.reward_games,
        record_length=books.length,
        blocks=mined["blocks"] if mined else 0,
        sats=mined["sats"] if mined else 0,
    )
    if career.clubs and career.clubs[-1][0] > now_ms:
        answer.next_club_ms, answer.next_club = career.clubs[-1]
    return answer


def _obstacle(career: Career, terms: RaceTerms, now_ms: int, reason: str | None) -> Problem | None:
    if career.restricted:
        detail = "This account is restricted after a fair-play review, so the race drops its games."
        return rules.RESTRICTED.refuse(f"{detail} The reason: {reason}" if reason else detail).problem()
    if (missing := terms.history_games - career.long_games) > 0:
        games = counted(missing, "more rated or tournament game")
        return rules.HISTORY.refuse(f"Games score after {games} of {terms.min_moves} moves or longer.").problem()
    if (old_enough_ms := (career.joined_ms or now_ms) + terms.account_age_ms) > now_ms:
        detail = f"Games score once the account is {duration(terms.account_age_ms / 1000)} old."
        return rules.HISTORY.refuse(detail, until_ms=old_enough_ms).problem()
    return None
