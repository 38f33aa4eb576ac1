"""Records each Block 0, week, era and end when its time has come."""

from league_rating.race import weekly_posts
from league_rating.record.facts import BlockZero
from league_rating.seasons.plan_store import plans_beside, read_plans
from league_rating.settings import Settings
from league_rating.storage.writer import Writer
from league_runtime.feature import Feature
from league_runtime.service import Service

CALENDAR_JOB = "calendar"

feature = Feature[Settings]()


@feature.job(CALENDAR_JOB)
async def keep_calendar(service: Service[Settings]) -> int | None:
    while True:
        books, plans = await read_plans(service.db)
        boundary = books.seasons[-1].next_boundary() if books.seasons else None
        due_ms = boundary[0] if boundary else next((plan.season.starts_ms for plan in plans if not plan.opened), None)
        if due_ms is None or due_ms > service.clock.now_ms():
            return due_ms
        if boundary:
            # A race's result is final, so every game that ended in time must be counted first, also after an outage.
            await service.catch_up_with("gameplay")
        async with service.transaction() as tx:
            writer = await Writer.of(tx)
            if boundary and writer.books.seasons[-1].next_boundary() == boundary:
                await writer.append([(boundary[1], due_ms)])
                await weekly_posts.note_boundary(writer, boundary[1])
            await open_if_due(writer)


async def open_if_due(writer: Writer) -> None:
    books = writer.books
    if books.seasons and books.seasons[-1].stage == "running":
        return
    upcoming = next((plan.season for plan in await plans_beside(writer.tx, books) if not plan.opened), None)
    if upcoming and upcoming.starts_ms <= writer.tx.at.now_ms:
        await writer.append([(BlockZero(upcoming.number, upcoming.weeks, upcoming.mining), upcoming.starts_ms)])
