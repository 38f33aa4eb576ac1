"""Every match, from its start to its final result."""
