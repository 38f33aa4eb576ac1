"""Matches as they are stored, started, listed and ruled on."""
