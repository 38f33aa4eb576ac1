"""The HTTP and WebSocket edge: authentication, limits and fan-out. No league rules."""
