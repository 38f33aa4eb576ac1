"""Gives the demo its clans."""

from collections.abc import Sequence
from contextlib import suppress

from league_cli.bots.clans import fill_clan
from league_cli.client import Client
from league_runtime.refusal import Refusal

CLANS = (
    ("Cold Storage", "COLD", "Slow, patient and very hard to move."),
    ("Orphan Blocks", "ORPH", "Nobody picked us first. We play everything."),
    ("Lightning Rods", "ZAP", "Blitz by day, Rocket League by night."),
    ("Difficulty Adjusters", "2016", "We get a little harder to beat every two weeks."),
)
# They stay out, so that a visitor who founds a clan has someone to invite.
FREE_AGENTS = 2


async def found_clans(bots: Sequence[Client]) -> None:
    """Deals the bots out to the clans. Each clan's first is its owner, and the second a captain."""
    members = bots[: max(0, len(bots) - FREE_AGENTS)]
    for number, (name, tag, description) in enumerate(CLANS[: len(members)]):
        owner, *others = members[number :: len(CLANS)]
        # A demo that is started again on its data has these clans already.
        with suppress(Refusal):
            clan = await owner.post("/clans", name=name, tag=tag, description=description)
            await fill_clan(f"/clans/{clan['id']}", owner, others)


async def answer_clan_invitations_and_requests(bots: Sequence[Client]) -> None:
    """One round: the bots join whoever invites them if they are free, and their clans admit whoever asks."""
    memberships = await bots[0].get("/clan-memberships", player_ids=[bot.id for bot in bots])
    for bot, membership in zip(bots, memberships["items"], strict=True):
        with suppress(Refusal):
            if membership["role"] == "owner":
                await _admit_applicants(bot, membership["clan"]["id"])
            elif membership["role"] is None and (invitations := (await bot.get("/me/clan-approaches"))["items"]):
                await bot.post(f"/clans/{invitations[-1]['clan_id']}/invitation/accept")


async def _admit_applicants(owner: Client, clan_id: str) -> None:
    for approach in (await owner.get("/me/clan-approaches", clan_id=clan_id))["items"]:
        if approach["kind"] == "request":
            await owner.post(f"/clans/{clan_id}/requests/{approach['player_id']}/approve")
