"""One payout, from its approval to its receipt."""
