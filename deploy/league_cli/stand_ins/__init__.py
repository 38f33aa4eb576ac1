"""A sandbox's stand-ins for the outside world, which share one process and one port on loopback."""
