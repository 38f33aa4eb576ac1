"""Nostr itself, for the services that speak it: signing and checking events, and talking to relays."""
