"""Voiding many results: those among linked accounts, and those of one player since a date."""
