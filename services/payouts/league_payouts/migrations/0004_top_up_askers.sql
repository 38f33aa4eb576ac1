-- Each kind of asker has its own allowance of unpaid invoices. Who exactly asked is not kept.
ALTER TABLE top_ups ADD COLUMN asker text NOT NULL DEFAULT 'stranger' CHECK (asker IN ('keeper', 'trusted', 'stranger'));
