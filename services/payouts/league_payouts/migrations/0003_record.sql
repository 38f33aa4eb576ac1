-- The ledger's entries from before the record took payouts. Each leaves this table as it is reported.
CREATE TABLE unreported AS SELECT number FROM ledger WHERE payout_id IS NOT NULL;
