"""Several block sources, of which any may be down or lying."""

import asyncio
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import httpx
from prometheus_client import Counter

from league_runtime.logs import log
from league_tournaments.draw.esplora import Esplora, Unlinked
from league_tournaments.draw.headers import BadBlock, Header, same_height

FAILURES = Counter("league_block_source_failures", "Questions to a block source that got no believable answer")

LOOPBACK = ("127.0.0.1", "::1", "localhost")
# Twice the blocks that are usually mined while a tip counts as fresh.
MAX_LEAD = 48

Answer = TypeVar("Answer")


def allowed(urls: Iterable[str], sandbox: bool) -> list[str]:
    return [url for url in urls if not sandbox or httpx.URL(url).host in LOOPBACK]


@dataclass(frozen=True, slots=True)
class _Claim:
    source: Esplora
    height: int
    tip: Header


async def highest_tip(sources: Sequence[Esplora], real_now_ms: int) -> tuple[int, Header]:
    """The highest that most of those who answer bear out.

    A source that lags would name a block which others already know. One that overstates its height would name a block
    that is years away, or pass off an old one as the next.
    """

    async def claim_of(source: Esplora) -> _Claim:
        return _Claim(source, *await source.tip(real_now_ms))

    claims = _believed(*await _ask(map(claim_of, sources)))
    for claim in sorted(claims, key=lambda each: -each.height):
        if 2 * sum(await asyncio.gather(*(_leads_to(claim, each) for each in claims))) > len(claims):
            return claim.height, claim.tip
    FAILURES.inc()
    log.warning("the block sources disagree", heights=[each.height for each in claims])
    raise BadBlock("disagrees with another about the newest block")


async def _leads_to(claim: _Claim, lower: _Claim) -> bool:
    """Whether its headers lead back to the other's tip in as many steps as their heights differ."""
    if not 0 <= (lead := claim.height - lower.height) <= MAX_LEAD:
        return False
    try:
        return same_height(await claim.source.ancestor(claim.tip, lead), lower.tip)
    except BadBlock:
        return False


async def successor(sources: Sequence[Esplora], height: int, tip: Header) -> Header | None:
    blocks, faults = await _ask(each.successor(height, tip) for each in sources)
    # If Bitcoin has replaced the tip's parent too, nothing links to the tip, and only agreement can vouch for a block.
    unlinked = [each.block for each in faults if isinstance(each, Unlinked) and each.block.time_s > tip.time_s]
    agreed = [each for each in unlinked if unlinked.count(each) > max(1, len(sources) / 2)]
    return next(filter(None, _believed([*agreed, *blocks], faults)), None)


async def _ask(questions: Iterable[Awaitable[Answer]]) -> tuple[list[Answer], list[BadBlock]]:
    answers, faults = list[Answer](), list[BadBlock]()
    for outcome in await asyncio.gather(*questions, return_exceptions=True):
        if isinstance(outcome, BadBlock):
            FAILURES.inc()
            log.warning("a block source failed", source=len(answers) + len(faults) + 1, cause=str(outcome))
            faults.append(outcome)
        elif isinstance(outcome, BaseException):
            raise outcome
        else:
            answers.append(outcome)
    return answers, faults


def _believed(answers: list[Answer], faults: Sequence[BadBlock]) -> list[Answer]:
    """If there is no answer, it raises what the first source did."""
    if not answers:
        raise faults[0] if faults else BadBlock("is on another host, which a sandbox does not ask")
    return answers
