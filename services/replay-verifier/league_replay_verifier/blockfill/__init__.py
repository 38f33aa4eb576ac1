"""Blockfill: its engine, and the seeds, submissions and replays of ranked runs."""
