"""Tables, at which the players of a game for more than two gather."""
