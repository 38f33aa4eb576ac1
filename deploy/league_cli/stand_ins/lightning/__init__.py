"""A Lightning network of play money, with wallets and addresses. See docs/lightning.md.

It imports nothing from the payouts service, so that one's mistake cannot hide the other's.
"""
