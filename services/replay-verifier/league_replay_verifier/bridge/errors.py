"""What can go wrong in the bridge. Each message is for its operator, and none holds a login."""


class Misconfigured(Exception):
    """Trying again cannot help, so the bridge ends."""


class Unreachable(Exception):
    """The game server or the league does not answer as it should. The bridge tries again."""
