"""The life of a season, from Block 0 to the close of its review."""

from msgspec.structs import replace

from league_rating.fold import clubs
from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.mining import block_at
from league_rating.fold.season import Season
from league_rating.record.entries import Outcome
from league_rating.record.facts import BlockVoided, BlockZero, Boundary, MiningChange
from league_rating.record.terms import WHOLE_SHARE, MiningTerms


def open_season(books: Books, opening: BlockZero, at_ms: int) -> Outcome | None:
    if opening.season <= len(books.seasons):
        return None
    if opening.season != len(books.seasons) + 1:
        raise UnfitFact(f"season {opening.season - 1} has not opened")
    if books.seasons and (books.seasons[-1].stage == "running" or at_ms < books.seasons[-1].ends_ms):
        raise UnfitFact("the season before it has not ended")
    _check_shares(opening.mining)
    books.seasons.append(Season.opening(opening.season, at_ms, opening.weeks, opening.mining))
    return Outcome()


def change_mining(books: Books, change: MiningChange, at_ms: int) -> Outcome | None:
    season, new = books.season(change.season), change.mining
    if new == (old := season.mining):
        return None
    if not season.runs_at(at_ms):
        raise UnfitFact("the season has ended")
    if (new.supply_sats, new.reward_sats, new.era_days) != (old.supply_sats, old.reward_sats, old.era_days):
        raise UnfitFact("Block 0 has fixed the supply, the reward and the length of an era")
    _check_shares(new)
    season.mining = new
    return Outcome()


def cross(books: Books, boundary: Boundary, at_ms: int) -> Outcome | None:
    season = books.season(boundary.season)
    if season.next_boundary() != (at_ms, boundary):
        return None
    rewards = []
    match boundary.what:
        case "week":
            season.week = boundary.number
        case "era":
            season.era = boundary.number
        case "race-end":
            season.race_closed = True
        case "season-end":
            season.stage = "review"
            rewards = clubs.reward(books, season)
    return Outcome(standing=season.standing(), players=len(rewards), total=sum(each.xp for each in rewards))


def begin_stream(season: Season, at_ms: int) -> Outcome | None:
    if season.race_closes_ms < season.ends_ms:
        return None
    if not season.runs_at(at_ms) or season.week_at(at_ms) != season.weeks:
        raise UnfitFact("a race closes in its season's last week")
    season.race_closes_ms = at_ms
    return Outcome()


def void_block(books: Books, voided: BlockVoided) -> Outcome | None:
    season = books.season(voided.season)
    if (block := block_at(books, season, voided.height)).voided_by:
        return None
    if season.stage != "review":
        raise UnfitFact("blocks are voided only in the review")
    books.blocks[season.number, voided.height] = replace(block, voided_by="review")
    season.add_mined(block.era, block.group_id, -block.reward_sats * len(block.winner_ids))
    return Outcome()


def close_review(books: Books, season: Season) -> Outcome | None:
    if season.stage == "closed":
        return None
    if season.stage != "review":
        raise UnfitFact("the season has not ended")
    season.stage = "closed"
    standing = [block for (number, _), block in books.blocks.rows() if number == season.number and not block.voided_by]
    miners = {player for block in standing for player in block.winner_ids}
    return Outcome(players=len(miners), total=sum(block.reward_sats * len(block.winner_ids) for block in standing))


def _check_shares(mining: MiningTerms) -> None:
    if sum(group.share for group in mining.groups) > WHOLE_SHARE:
        raise UnfitFact("its shares total more than 100 %")
