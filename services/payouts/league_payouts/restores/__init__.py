"""After a restore: what the wallets paid since the backup, and which payouts may go on."""
