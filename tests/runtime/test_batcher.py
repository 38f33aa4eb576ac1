import asyncio
from types import SimpleNamespace

from league_runtime.batcher import Batcher

SERVICE = SimpleNamespace(spawn=asyncio.ensure_future)


async def test_items_that_wait_together_share_a_batch_and_get_their_own_answers():
    batches, fault = [], ValueError()

    async def double(items):
        batches.append(items)
        return [fault if item == 2 else item * 2 for item in items]

    batcher = Batcher(SERVICE, double)
    assert await asyncio.gather(*map(batcher.submit, [1, 2, 3]), return_exceptions=True) == [2, fault, 6]
    assert batches == [[1, 2, 3]]


async def test_a_failed_batch_fails_its_own_callers_only():
    async def invert(items):
        return [1 / item for item in items]

    batcher = Batcher(SERVICE, invert)
    failed = await asyncio.gather(batcher.submit(0), batcher.submit(1), return_exceptions=True)
    assert [type(each) for each in failed] == [ZeroDivisionError] * 2
    assert await batcher.submit(2) == 0.5


async def test_a_caller_who_gives_up_disturbs_nobody():
    batches, begun, go_on = [], asyncio.Event(), asyncio.Event()

    async def echo(items):
        batches.append(items)
        begun.set()
        await go_on.wait()
        return items

    batcher = Batcher(SERVICE, echo)
    in_hand = asyncio.create_task(batcher.submit("in hand"))
    await begun.wait()
    waiting, patient = (asyncio.create_task(batcher.submit(item)) for item in ("waiting", "patient"))
    await asyncio.sleep(0)
    in_hand.cancel()
    waiting.cancel()
    go_on.set()
    assert await patient == "patient"
    assert batches == [["in hand"], ["patient"]]
