"""Everything before a match: the live queue, invites, open challenges and rematches."""
