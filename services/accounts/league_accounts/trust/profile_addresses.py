"""Tells payouts what is in players' Nostr profiles at this moment. Nothing is stored."""

import asyncio

from league_accounts.settings import Settings
from league_accounts.trust.nostr_profile import newest_profiles
from league_accounts.trust.profile_fetcher import BATCH_SIZE
from league_accounts.trust.relay_query import ask_for_profiles
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.ReadProfileAddresses)
async def read_addresses(
    service: Service[Settings], _: Caller, request: pb.ReadProfileAddressesRequest
) -> pb.ReadProfileAddressesResponse:
    if len(request.player_ids) > BATCH_SIZE:
        raise Refusal(422, f"`player_ids` takes at most {BATCH_SIZE} players at a time.")
    rows = await service.db.fetch(
        "SELECT id FROM players WHERE id = ANY($1) AND name IS NOT NULL", [*request.player_ids]
    )
    present, timeout_s = {row["id"] for row in rows}, service.settings.profile_timeout_s
    relays = service.site.relays if present else ()
    answers = await asyncio.gather(*(ask_for_profiles(url, present, timeout_s) for url in relays))
    events = [event for answer in answers for event in answer.events]
    profiles = await asyncio.to_thread(newest_profiles, events, present, real_ms() // 1000)
    all_answered = bool(answers) and not any(answer.problem for answer in answers)
    response = pb.ReadProfileAddressesResponse()
    for player_id in dict.fromkeys(request.player_ids):
        if profile := profiles.get(player_id):
            response.items.add(player_id=player_id, address=profile.lightning_address, created_s=profile.created_s)
        elif all_answered or player_id not in present:
            response.items.add(player_id=player_id, deleted=player_id not in present)
    return response
