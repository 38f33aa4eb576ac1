"""Finding a casual 1v1 in the games that are played in match rooms."""
