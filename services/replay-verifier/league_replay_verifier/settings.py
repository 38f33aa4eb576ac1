"""`[replay-verifier]` in the settings file."""

from league_replay_verifier.blockfill.settings import BlockfillSettings


class Settings(BlockfillSettings):
    pass
