"""The running games that this process owns: leases, memory, the group commit and the gateways that follow."""
