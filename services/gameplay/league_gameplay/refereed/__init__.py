"""A refereed game as a pure state machine: clocks, offers and endings, written once for all games."""
