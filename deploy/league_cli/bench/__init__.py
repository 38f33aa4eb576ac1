"""Benchmarks. A module here with a `measure() -> Figures` is one, under its own name."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Sender = TypeVar("Sender")

# By name, with the unit last, such as `pair_p99_ms`.
Figures = dict[str, float]


def percentile(samples: Collection[float], percent: int) -> float:
    """The least sample that this share of them does not exceed."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]


async def share_out(
    senders: Sequence[Sender], items: Iterable[Item], send: Callable[[Sender, Item], Awaitable[None]]
) -> None:
    """Each sender takes the next item as soon as it is free."""
    remaining = iter(items)

    async def work(sender: Sender) -> None:
        for item in remaining:
            await send(sender, item)

    await asyncio.gather(*map(work, senders))
