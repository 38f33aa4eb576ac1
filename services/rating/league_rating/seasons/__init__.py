"""Planning, running and reading seasons."""
