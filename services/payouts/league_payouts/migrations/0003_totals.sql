-- Sums that pages and gauges would otherwise add up from every payout and entry. Triggers keep them, so they change in
-- the transaction of what they sum, and under the ledger's lock.

CREATE TABLE payout_totals (
    list_id text NOT NULL,
    status text NOT NULL,
    pot_id text NOT NULL,
    payouts bigint NOT NULL,
    sats bigint NOT NULL,
    PRIMARY KEY (list_id, status, pot_id)
);
CREATE INDEX payout_totals_by_pot ON payout_totals (pot_id);
CREATE INDEX payout_totals_to_pay ON payout_totals (list_id) WHERE status NOT IN ('paid', 'withheld', 'written-off');

CREATE FUNCTION total_payouts() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO payout_totals AS held VALUES (NEW.list_id, NEW.status, NEW.pot_id, 1, NEW.sats)
        ON CONFLICT (list_id, status, pot_id) DO UPDATE SET payouts = held.payouts + 1, sats = held.sats + NEW.sats;
    END IF;
    IF TG_OP <> 'INSERT' THEN
        UPDATE payout_totals SET payouts = payouts - 1, sats = sats - OLD.sats
        WHERE (list_id, status, pot_id) = (OLD.list_id, OLD.status, OLD.pot_id);
        DELETE FROM payout_totals WHERE list_id = OLD.list_id AND payouts = 0;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER totals AFTER INSERT OR DELETE OR UPDATE OF list_id, status, pot_id, sats ON payouts
    FOR EACH ROW EXECUTE FUNCTION total_payouts();
INSERT INTO payout_totals SELECT list_id, status, pot_id, count(*), sum(sats) FROM payouts GROUP BY 1, 2, 3;

CREATE TABLE ledger_totals (
    -- Empty for the entries that touch no wallet.
    wallet_id text NOT NULL,
    kind text NOT NULL,
    msat bigint NOT NULL,
    -- What they have added to the wallet, less what they have taken from it.
    held_msat bigint NOT NULL,
    last_number bigint NOT NULL,
    PRIMARY KEY (wallet_id, kind)
);

CREATE FUNCTION total_entries() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO ledger_totals AS held
    SELECT coalesce(wallet_id, ''), kind, sum(msat),
        sum(CASE 'wallet' WHEN debit::text THEN msat WHEN credit::text THEN -msat ELSE 0 END), max(number)
    FROM booked GROUP BY 1, 2
    ON CONFLICT (wallet_id, kind) DO UPDATE SET msat = held.msat + excluded.msat,
        held_msat = held.held_msat + excluded.held_msat, last_number = greatest(held.last_number, excluded.last_number);
    RETURN NULL;
END $$;
CREATE TRIGGER totals AFTER INSERT ON ledger REFERENCING NEW TABLE AS booked EXECUTE FUNCTION total_entries();
INSERT INTO ledger_totals
SELECT coalesce(wallet_id, ''), kind, sum(msat),
    sum(CASE 'wallet' WHEN debit::text THEN msat WHEN credit::text THEN -msat ELSE 0 END), max(number)
FROM ledger GROUP BY 1, 2;

CREATE INDEX lists_newest_first ON lists ((-listed_ms), id) WHERE revision > 0;
CREATE INDEX payouts_by_place ON payouts (list_id, place, player_id);
CREATE INDEX payouts_to_pay ON payouts (pot_id) WHERE status NOT IN ('paid', 'withheld', 'written-off');
