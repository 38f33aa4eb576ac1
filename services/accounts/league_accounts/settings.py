"""`[accounts]` in the settings file."""

import re

from pydantic import Field, field_validator

from league_accounts.chat.settings import ChatSettings
from league_accounts.clans.settings import ClanSettings
from league_accounts.fair_play.settings import FairPlaySettings
from league_accounts.messenger.settings import MessengerSettings
from league_accounts.trust.settings import TrustSettings
from league_runtime.units import DAY_S

MAX_SIGNATURE_WINDOW_S = 600


class Settings(TrustSettings, ClanSettings, ChatSettings, MessengerSettings, FairPlaySettings):
    # Public keys, in hex, that are admins from their first sign-in.
    admins: tuple[str, ...] = ()
    admin_link_s: int = Field(default=DAY_S, ge=1, le=30 * DAY_S)
    # How far a sign-in's signature may be dated from the server's clock, either way.
    signature_window_s: int = Field(default=60, ge=5, le=MAX_SIGNATURE_WINDOW_S)
    sign_in_s: int = Field(default=30 * DAY_S, ge=1, le=365 * DAY_S)
    max_sign_ins: int = Field(default=20, ge=1, le=1_000)
    inbox_size: int = Field(default=500, ge=1, le=10_000)
    # Made-up names have 8 to 24 characters, and must fit.
    min_name_length: int = Field(default=2, ge=1, le=8)
    max_name_length: int = Field(default=32, ge=24, le=64)

    @field_validator("admins")
    @classmethod
    def _hex_keys(cls, keys: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.fullmatch("[0-9a-fA-F]{64}", key) for key in keys):
            raise ValueError("each admin is a public key of 64 hex digits")
        return tuple(key.lower() for key in keys)
