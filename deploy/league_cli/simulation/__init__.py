"""`league simulate season`: a schedule for the bots, faults, and the checks of what came of it."""
