"""What all services share: database, bus, RPC, clock, timers, settings, logs and metrics. No league rules."""
