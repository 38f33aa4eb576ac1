"""The launcher behind `league up`: the data folder, ports, and supervised processes."""
