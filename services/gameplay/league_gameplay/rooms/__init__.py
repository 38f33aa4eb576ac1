"""Match rooms, which lead the players of an outside game from the agreed time to a result."""
