"""All that accounts knows of Nostr itself: signing and checking events, and talking to relays."""
