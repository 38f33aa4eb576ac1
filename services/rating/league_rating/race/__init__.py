"""Reading and running the Banner Race."""
