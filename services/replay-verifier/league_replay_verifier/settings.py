"""`[replay-verifier]` in the settings file."""

from league_replay_verifier.blockfill.settings import BlockfillSettings
from league_replay_verifier.tmnf.settings import TmnfSettings


class Settings(BlockfillSettings, TmnfSettings):
    pass
