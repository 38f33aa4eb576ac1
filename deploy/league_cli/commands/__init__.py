"""One module a command. `league_cli.main` lists them."""
