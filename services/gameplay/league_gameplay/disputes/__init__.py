"""Evidence, and the queue of rooms that wait for a ruling."""
