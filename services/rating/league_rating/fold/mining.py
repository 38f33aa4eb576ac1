"""Whether a rated win mines a block."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from league_contracts.ladder_table import BOARD_GAMES
from league_rating.fold.books import Books, Counted, UnfitFact
from league_rating.fold.season import Season
from league_rating.fold.sides import pair_of
from league_rating.fold.state import Block
from league_rating.record.entries import Mined, WhyNoBlock
from league_runtime.units import DAY_MS


class Win(NamedTuple):
    game: str
    mode: str
    winner_ids: Sequence[str]
    loser_ids: Sequence[str]
    clans: Mapping[str, str]
    first_mover_moves: int
    # When it became final.
    at_ms: int


def final_ms(season: Season, at_ms: int) -> int:
    """A correction in the review counts as made at the season's last moment."""
    return min(at_ms, season.ends_ms - 1)


def daily_blocks(winner_ids: Sequence[str], group_id: str, at_ms: int) -> list[Counted]:
    return [(at_ms // DAY_MS, f"blocks {group_id} {player}") for player in winner_ids]


def pair_blocks(winner_ids: Sequence[str], loser_ids: Sequence[str], at_ms: int) -> list[Counted]:
    return [(at_ms // DAY_MS, " ".join(("pair-blocks", *pair_of(a, b)))) for a in winner_ids for b in loser_ids]


def room_sats(season: Season, group_id: str, cap_sats: int, era: int) -> int:
    """Shares can have changed since an earlier era, whose budget still binds a result that arrives late."""
    in_budget = season.mining.budget_sats(era) - sum(season.mined_sats.get(era, {}).values())
    return min(cap_sats - season.mined_in(era, group_id), in_budget)


def judge(books: Books, season: Season, win: Win) -> Mined | WhyNoBlock:
    """The block that the win would mine, or the first rule that keeps it from mining."""
    terms = season.mining
    if not (weighted := terms.weight_of(win.game, win.mode)):
        return "no-weight"
    group, weight = weighted
    if win.game in BOARD_GAMES and win.first_mover_moves < terms.min_moves:
        return "short"
    if any(books.count(each) >= terms.daily_limit for each in daily_blocks(win.winner_ids, group.id, win.at_ms)):
        return "daily-limit"
    clans = win.clans
    if clans and any(a in clans and clans[a] == clans.get(b) for a in win.winner_ids for b in win.loser_ids):
        return "clanmates"
    if any(books.count(each) >= terms.pair_limit for each in pair_blocks(win.winner_ids, win.loser_ids, win.at_ms)):
        return "pair-limit"
    if not terms.supply_sats:
        return "no-supply"
    era = season.era_at(win.at_ms)
    if not (reward_sats := terms.block_sats(weight, era)):
        return "no-reward"
    cost_sats, cap_sats = reward_sats * len(win.winner_ids), terms.cap_sats(group, era)
    if cost_sats > room_sats(season, group.id, cap_sats, era):
        return "no-share" if cost_sats > cap_sats else "share"
    return Mined(season.height + 1, era, group.id, reward_sats, win.at_ms)


def add_block(books: Books, season: Season, match_id: str, win: Win, mined: Mined) -> None:
    season.height = mined.height
    block = books.blocks[season.number, mined.height] = Block(
        match_id=match_id,
        game=win.game,
        mode=win.mode,
        group_id=mined.group,
        era=mined.era,
        winner_ids=tuple(win.winner_ids),
        loser_ids=tuple(win.loser_ids),
        reward_sats=mined.reward_sats,
        mined_ms=mined.at_ms,
        entry_number=books.length + 1,
    )
    _use_room(books, season, block, 1)


def take_back_block(books: Books, season: Season, height: int) -> bool:
    """For a revision. False if the review has decided on the block, so that it stays as it is."""
    block = block_at(books, season, height)
    if block.voided_by or season.stage == "closed":
        return False
    books.blocks[season.number, height] = replace(block, voided_by="revision")
    _use_room(books, season, block, -1)
    return True


def block_at(books: Books, season: Season, height: int) -> Block:
    if not (block := books.blocks[season.number, height]):
        raise UnfitFact(f"season {season.number} has no block {height}")
    return block


def _use_room(books: Books, season: Season, block: Block, step: int) -> None:
    season.add_mined(block.era, block.group_id, step * block.reward_sats * len(block.winner_ids))
    for counted in daily_blocks(block.winner_ids, block.group_id, block.mined_ms):
        books.add_count(counted, step)
    for counted in pair_blocks(block.winner_ids, block.loser_ids, block.mined_ms):
        books.add_count(counted, step)
