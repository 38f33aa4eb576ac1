"""The WebSocket protocol of docs/socket.md."""
