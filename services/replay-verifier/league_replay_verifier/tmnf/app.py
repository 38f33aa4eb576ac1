"""TrackMania's handlers."""

from league_replay_verifier.settings import Settings
from league_replay_verifier.tmnf import desk, finishes, links, schedule, servers
from league_runtime.feature import Feature

feature = Feature[Settings](schedule.feature, servers.feature, desk.feature, links.feature, finishes.feature)
