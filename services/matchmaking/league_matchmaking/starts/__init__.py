"""From two players who have agreed, to a match that gameplay has started or refused."""
