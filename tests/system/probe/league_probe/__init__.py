"""The package of a service that exists only to test the runtime."""
