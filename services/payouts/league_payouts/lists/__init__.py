"""What each tournament and season pays, and to whom."""
