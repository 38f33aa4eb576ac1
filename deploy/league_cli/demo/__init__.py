"""The bots that bring a demo league to life. They use only the public API."""
