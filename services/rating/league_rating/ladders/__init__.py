"""Reading ladders and ratings."""
