"""The matches that tournaments have gameplay hold, whether refereed or in a room."""
