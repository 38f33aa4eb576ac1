"""Checks the times of the score games."""
