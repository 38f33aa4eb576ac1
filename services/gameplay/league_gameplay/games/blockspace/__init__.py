"""Blockspace: two sides fill a board with transactions from a shared mempool."""
