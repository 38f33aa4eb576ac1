"""Clan team matches: booking, naming, the lock, the boards and the team result."""
