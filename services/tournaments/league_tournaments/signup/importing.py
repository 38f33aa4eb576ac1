"""Previewing an entry list. The organiser then enters its rows by their ids."""

import asyncio
from collections.abc import Sequence

from league_contracts import rpc
from league_contracts.clans_pb2 import IdentifyLineupsRequest
from league_contracts.tournaments_pb2 import EntryListPreview, PreviewEntryListRequest
from league_runtime import name_list
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.name_list import Entry
from league_runtime.plain_text import caseless
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_tournaments import store
from league_tournaments.settings import Settings
from league_tournaments.signup import admission, entry_lists, vetting
from league_tournaments.signup.entry_lists import Candidate, Found
from league_tournaments.signup.organising import load_to_change
from league_tournaments.tournament import Entrant, Terms

feature = Feature[Settings]()


@feature.handle(rpc.PreviewEntryList)
async def preview(service: Service[Settings], caller: Caller, request: PreviewEntryListRequest) -> EntryListPreview:
    tournament = await load_to_change(service.db, request.id, caller, service.clock.now_ms(), lock=False)
    of_clans = tournament.terms.entrants == "lineups"
    subject = name_list.CLANS if of_clans else name_list.PLAYERS
    entries = await asyncio.to_thread(entry_lists.read, request.file.data, subject)
    found = await (_clans(service, entries, tournament.terms) if of_clans else _players(service, entries))
    field = admission.Field(tournament, await store.entrants(service.db, tournament.id))
    return EntryListPreview(rows=await asyncio.to_thread(entry_lists.preview, entries, found, field, subject))


async def _players(service: Service[Settings], entries: Sequence[Entry]) -> Found:
    keys, found = {each.key for each in entries if each.key}, {}
    for each in await vetting.identify(service, keys, entry_lists.names_in(entries)):
        entrant = admission.alone(each.id, service.clock.now_ms()) if each.may_play else vetting.cannot_play(each)
        exact = each.asked == each.id or caseless(each.asked) == caseless(each.name)
        found[each.asked] = [Candidate(each.id, each.name, entrant, exact)]
    return found


async def _clans(service: Service[Settings], entries: Sequence[Entry], terms: Terms) -> Found:
    asked = IdentifyLineupsRequest(game=terms.game, mode=terms.mode, names=entry_lists.names_in(entries))
    items = (await service.peers.call(rpc.IdentifyLineups, asked)).items
    barred, found = await vetting.barred_in(service, [each.lineup for each in items]), dict[str, list[Candidate]]()
    for each in items:
        entrant: Entrant | Refusal
        try:
            entrant = admission.as_lineup(each.lineup, terms, None, barred, service.clock.now_ms())
        except Refusal as refusal:
            entrant = refusal
        found.setdefault(each.asked, []).append(
            Candidate(each.lineup.clan_id, each.lineup.clan_name, entrant, each.exact)
        )
    return found
