"""The thirteen formats, as pure functions behind `engine`."""
