"""Checkers, by the German rules."""
