"""`[gateway]`. Rates are counted by each gateway for itself."""

from pydantic import Field

from league_runtime.section import Section


class Settings(Section):
    # Proxies whose X-Forwarded-For names the client: addresses, networks, or "*".
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")
    max_body_bytes: int = Field(65_536, ge=1_024)
    max_frame_bytes: int = Field(4_096, ge=512)
    # One address may be a whole meetup behind one router.
    address_requests_per_s: float = Field(100, gt=0)
    address_request_burst: int = Field(1_000, ge=1)
    player_requests_per_s: float = Field(20, gt=0)
    player_request_burst: int = Field(200, ge=1)
    sign_ins_per_s: float = Field(1, gt=0)
    sign_in_burst: int = Field(100, ge=1)
    frames_per_s: float = Field(20, gt=0)
    frame_burst: int = Field(100, ge=1)
    sockets_per_address: int = Field(300, ge=1)
    sockets_per_player: int = Field(30, ge=1)
    sockets: int = Field(19_500, ge=1)
    # At one time. Each is held in memory.
    uploads_per_player: int = Field(2, ge=1)
    uploads: int = Field(40, ge=1)
    # A sandbox lifts the limits by address and by player, and on the rate of frames, unless this is set.
    keep_limits_in_sandbox: bool = False
    # MIDI files for the playlist. Under `league up`, a relative path starts at the data folder.
    music_folder: str = Field("music", min_length=1)
    max_music_file_bytes: int = Field(1_048_576, ge=65_536, le=16_777_216)
    max_music_tracks: int = Field(200, ge=10, le=2_000)
