"""What tests share: a real league, and clients of its HTTP API and socket."""
