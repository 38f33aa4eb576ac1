"""Fetches the programs that the league runs into the cache folder."""
