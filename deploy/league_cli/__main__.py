from league_cli.main import main

main()
