"""Invites to one player, open challenges and rematches."""
