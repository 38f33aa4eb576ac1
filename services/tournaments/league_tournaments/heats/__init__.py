"""The formats in which many play at once: lobbies, reported heats and leaderboards."""
