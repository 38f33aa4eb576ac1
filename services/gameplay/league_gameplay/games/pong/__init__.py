"""Proof of Pong. The browser has the same engine, in `web/src/pong/engine/`, and a test holds the two equal."""
