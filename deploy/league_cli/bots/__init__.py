"""Bots that play through the public API, for the simulated season and the demo."""
