"""How each server beside the services is set up and started."""
