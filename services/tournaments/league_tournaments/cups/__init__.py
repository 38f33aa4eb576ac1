"""The casual cups, which the league opens and runs by itself."""
