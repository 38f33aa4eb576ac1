"""The weekly boards and points ladders of the score games."""
