"""Failures that the user can act on."""


class CommandError(Exception):
    """Ends the command with this message and no traceback. It names the cause and what to do."""
