"""Hyperbitcoinization, a dice conquest game for 2 to 6."""
