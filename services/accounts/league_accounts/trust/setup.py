"""The tests behind a new league's checklist."""

import asyncio

from league_accounts.settings import Settings
from league_accounts.trust.relay_query import ask_for_profiles
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service

# Asking for it tells a relay of no player.
UNUSED_KEY = "0" * 64

feature = Feature[Settings]()


@feature.handle(rpc.GetLeagueSetup)
async def get_setup(service: Service[Settings], _: Caller, request: pb.GetLeagueSetupRequest) -> pb.LeagueSetup:
    (row,) = await service.db.fetch(
        """SELECT EXISTS (SELECT FROM offer) AS name_chosen, count(*) AS members FROM members
           WHERE player_id NOT IN (SELECT id FROM players WHERE roles <> '{}' AND 'admin' = ANY(roles))"""
    )
    return pb.LeagueSetup(**row)


@feature.handle(rpc.CheckRelays)
async def check_relays(service: Service[Settings], _: Caller, request: pb.CheckRelaysRequest) -> pb.CheckRelaysResponse:
    async def check(url: str) -> pb.RelayCheck:

        answer = await ask_for_profiles(url, [UNUSED_KEY], service.settings.profile_timeout_s)
        return pb.RelayCheck(url=url, answers=not answer.problem, problem=answer.problem)

    return pb.CheckRelaysResponse(items=await asyncio.gather(*map(check, service.site.relays)))
