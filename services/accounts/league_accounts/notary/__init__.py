"""Signing what rating says of its record, and publishing that to relays."""
