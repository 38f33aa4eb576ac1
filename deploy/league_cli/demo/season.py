"""Gives the demo a running season, in which the bots race for the clubs."""

from collections.abc import Sequence

from league_cli.client import Client
from league_rating.record.public import CLUBS

# So that the race moves within minutes, and a visitor's own games can score.
SETTINGS = {"race_history_games": 2, "race_account_age_s": 60}
STORY = (
    "Both banners were raised on the same night, on opposite hills, and neither camp has slept much since. "
    "Four weeks on, the scouts agree on one thing only: the hill in the middle is still nobody's."
)


async def open_season(admin: Client, bots: Sequence[Client]) -> None:
    await admin.patch("/me", name="The Board")
    for number, bot in enumerate(bots):
        await bot.put("/me/club", club=CLUBS[number % len(CLUBS)])
    first = await admin.post("/admin/seasons", name="Genesis")
    await admin.patch("/admin/seasons/1/race", story=STORY)
    await admin.post("/admin/seasons", name="First Halving", starts_ms=first["ends_ms"])
