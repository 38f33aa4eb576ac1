"""A tournament from its draw to its final places."""
