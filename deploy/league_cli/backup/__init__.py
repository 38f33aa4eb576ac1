"""`league backup` and `league restore`. See docs/backups.md."""
