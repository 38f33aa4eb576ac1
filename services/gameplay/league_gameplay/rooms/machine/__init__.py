"""The room as a pure state machine. `decide` is the way in."""
