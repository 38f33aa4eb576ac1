"""Clans for tests, with names and tags that are free in a shared league."""

import secrets
import string


def free_tag():
    return "".join(secrets.choice(string.ascii_uppercase + string.digits) for _ in range(4))


def found_clan(owner, *members, name="Miners", **fields):
    """The clan as it was founded, with its `path`. The members join by invitation, in this order."""
    clan = owner.post("/clans", **{"name": f"{name} {secrets.token_hex(4)}", "tag": free_tag()} | fields)
    clan["path"] = f"/clans/{clan['id']}"
    for member in members:
        owner.post(f"{clan['path']}/invitations", player_id=member.id)
        member.post(f"{clan['path']}/invitation/accept")
    return clan


def roles(league, clan):
    return {each["player_id"]: each["role"] for each in league.guest.get(clan["path"])["members"]}
