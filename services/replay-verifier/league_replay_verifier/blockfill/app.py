"""All of Blockfill's ranked runs, as one feature."""

from league_replay_verifier.blockfill import checking, ranked, reading, weeks
from league_runtime.feature import Feature

feature = Feature(*(module.feature for module in (weeks, ranked, checking, reading)))
