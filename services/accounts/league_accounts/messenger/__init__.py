"""Sends players the notices that they have chosen as encrypted Nostr messages."""
