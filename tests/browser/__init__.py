"""The web client in Chromium, against a real league."""
