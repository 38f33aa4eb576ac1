"""Which clans are behind many names or tags at once, for another service's list."""

import asyncio
import re
from collections.abc import Iterable

from league_accounts import lookalikes
from league_accounts.clans import lineups, store, views
from league_accounts.clans.clan import Lineup
from league_accounts.settings import Settings
from league_contracts import clans_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.plain_text import caseless
from league_runtime.service import Service

# As in "[ORG] Orange Miners".
BRACKETED = re.compile(r"\[(\w+)\]")

feature = Feature[Settings]()


@feature.handle(rpc.IdentifyLineups)
async def identify(service: Service[Settings], _: Caller, request: pb.IdentifyLineupsRequest) -> pb.IdentifiedLineups:
    kind = lineups.team_mode(request.game, request.mode, ())
    forms = await asyncio.to_thread(_keys_and_tags, request.names)
    rows = await service.db.fetch(
        "SELECT id, name_key, tag FROM clans WHERE disbanded_ms IS NULL AND (name_key = ANY($1) OR tag = ANY($2))",
        *([key for key, _ in forms.values()], [tag for _, tag in forms.values()]),
    )
    clans = {clan.id: clan for clan in await store.find(service.db, [row["id"] for row in rows])}
    by_key, by_tag = ({row[column]: row["id"] for row in rows} for column in ("name_key", "tag"))
    found = pb.IdentifiedLineups()
    for name, (key, tag) in forms.items():
        for clan in (clans[each] for each in sorted({by_key.get(key, ""), by_tag.get(tag, "")} - {""})):
            lineup = clan.lineup_for(kind.game, kind.mode) or Lineup("", kind.game, kind.mode, ())
            exact = clan.tag == tag or caseless(clan.name) == caseless(name)
            found.items.add(asked=name, exact=exact, lineup=views.lineup(clan, lineup))
    return found


def _keys_and_tags(names: Iterable[str]) -> dict[str, tuple[str, str]]:
    return {
        name: (lookalikes.key(name), (tag[1] if (tag := BRACKETED.search(name)) else name).upper()) for name in names
    }
