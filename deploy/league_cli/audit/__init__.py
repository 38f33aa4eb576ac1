"""Recomputes a league from its public record."""
