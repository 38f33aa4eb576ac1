"""Tournaments played by chance, and what they say of each format."""
