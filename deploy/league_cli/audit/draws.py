"""Checks an entry list, its draw and its lots."""

import hashlib

from league_cli.audit.findings import Disagreement
from league_rating.record.tournament_facts import Draw, EntryList, Lots
from league_tournaments.draw import headers, order
from league_tournaments.formats import lots
from league_tournaments.tournament import Entrant

# No block of Bitcoin has had less work, and a sandbox's all have.
LEAST_BITCOIN_BITS = 32


def check_entry_list(listed: EntryList) -> None:
    if list(listed.keys) != sorted(set(listed.keys)):
        raise Disagreement("its keys are not distinct and in ascending order")
    if (listed.team_size > 1 and listed.entrants != "mixed") or len(listed.keys) < 2 * listed.team_size:
        raise Disagreement("its team size does not fit its entries")
    table = listed.prizes
    if sum(table.shares_percent) > 100 or sum(table.fixed_sats) > table.pot_sats:
        raise Disagreement("its prizes are more than its pot")


def check_draw(listed: EntryList, closed_ms: int, draw: Draw) -> None:
    try:
        header = headers.checked(draw.block_header, draw.block_hash, zero_bits=0)
    except headers.BadBlock as fault:
        raise Disagreement(f"the league {fault}") from None
    # A sandbox's clock runs ahead of its blocks.
    if zero_bits(draw) >= LEAST_BITCOIN_BITS and header.time_s < closed_ms // 1000 - headers.MAX_TIP_AGE_S:
        raise Disagreement(f"its block {draw.height} was mined hours before sign-up closed")
    due = order.drawn_order(draw.block_hash, listed.keys)
    if sorted(draw.order) != list(listed.keys):
        raise Disagreement("its order does not hold the keys of its entry list")
    for position, (stated, right) in enumerate(zip(draw.order, due, strict=True), 1):
        if stated != right:
            raise Disagreement(f"it draws {stated} as number {position}, but block {draw.height} gives {right}")


def zero_bits(draw: Draw) -> int:
    """Of its block's target."""
    return 256 - headers.Header(draw.block_header).target.bit_length()


def drawn_entries(listed: EntryList, draw: Draw) -> list[Entrant]:
    """By seed. Of a lineup, only the key is known."""
    left = set(draw.left)
    ordered = [Entrant(key, key, (key,), 0, "withdrawn" if key in left else "entered") for key in draw.order]
    return [each for each in order.seeded(ordered, listed.team_size) if each.seed]


def check_lots(listed: EntryList, draw: Draw | None, revealed: Lots) -> None:
    if hashlib.sha256(revealed.secret.encode()).hexdigest() != listed.secret_hash:
        raise Disagreement("its secret is not the one whose hash was published at the close")
    for lot in revealed.lots:
        if not draw:
            raise Disagreement("it has lots, but no draw")
        due = lots.draw(f"{draw.block_hash}:{revealed.secret}", lot.label, len(lot.choices))
        if lot.chosen != due:
            raise Disagreement(f"its lot {lot.label} fell on choice {lot.chosen}, but block and secret give {due}")
