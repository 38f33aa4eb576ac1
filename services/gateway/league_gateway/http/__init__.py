"""The HTTP API, built from the contracts, and the files of the web client."""
