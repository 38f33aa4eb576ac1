"""How payouts talks to the outside world: wallets, Lightning addresses and invoices. See docs/lightning.md.

Amounts here are millisats. Times are real Unix seconds, never rule time: wallets know nothing of a sandbox's clock.
Whatever the outside world can cause is returned as a value, not raised.
"""
