"""Benchmarks. A module here with a `measure() -> Figures` is one, under its own name."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Sender = TypeVar("Sender")

# By name, with the unit last, such as `pair_p99_ms`.
Figures = dict[str, float]


def percentile(samples: Collection[float], percent: int) -> float:
    """The least sample that this share of them does not exceed."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]


def cpu_figures(spent_s: Iterable[Mapping[str, float]], items: int, named: Sequence[str]) -> Figures:
    """The processor time for one item in each named process, and in all others together, over several rounds."""
    figures = {f"{name}_cpu_ms": 0.0 for name in (*named, "others")}
    for by_process in spent_s:
        for name, seconds in by_process.items():
            figures[f"{name if name in named else 'others'}_cpu_ms"] += seconds * 1000 / items
    return figures


async def share_out(
    senders: Sequence[Sender], items: Iterable[Item], send: Callable[[Sender, Item], Awaitable[None]]
) -> None:
    """Each sender takes the next item as soon as it is free."""
    remaining = iter(items)

    async def work(sender: Sender) -> None:
        for item in remaining:
            await send(sender, item)

    await asyncio.gather(*map(work, senders))
