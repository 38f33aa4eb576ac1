"""The wallets of pots and of the league."""
