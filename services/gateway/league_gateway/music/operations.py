"""`MusicService`."""

from collections.abc import AsyncIterator

from google.api.httpbody_pb2 import HttpBody

from league_contracts import music_pb2 as api
from league_gateway.gateway import Gateway
from league_gateway.music.rules import CREDITS
from league_runtime.caller import Caller
from league_runtime.paging import page_of


async def list_tracks(gateway: Gateway, _: Caller, request: api.ListMusicTracksRequest) -> api.ListMusicTracksResponse:
    tracks = [track.listing for track in (await gateway.music.tracks()).values()]
    shown, token = page_of(request, tracks) if request.page_size or request.page_token else (tracks, "")
    return api.ListMusicTracksResponse(items=shown, next_page_token=token)


async def download_track(
    gateway: Gateway, _: Caller, request: api.DownloadMusicTrackRequest
) -> AsyncIterator[HttpBody]:
    if not (track := (await gateway.music.tracks()).get(request.id)):
        raise CREDITS.refuse("No such track is installed. GET /api/v1/music/tracks lists those that are.", status=404)
    yield HttpBody(content_type="audio/midi", data=track.midi)
