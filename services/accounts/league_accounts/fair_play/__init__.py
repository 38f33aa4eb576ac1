"""False reports, bans and linked accounts."""
