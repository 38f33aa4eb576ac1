"""Challenges that propose times: for a casual 1v1, a series or a clan team match."""
