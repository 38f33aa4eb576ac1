"""Rated play: who may, and when a match will be casual all the same."""
