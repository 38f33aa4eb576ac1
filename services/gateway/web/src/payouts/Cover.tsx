import { useState } from "preact/hooks";
import type { Funding } from "../api/generated";
import { Note } from "./Figures";
import { LEAGUE_POT, TopUpDialog } from "./TopUp";
import { cover } from "./wording";

/** Whether a wallet covers what it has yet to pay, and the way to add to it. */
export function Cover({
  potId,
  funding,
  takesTopUps,
}: {
  potId: string;
  funding: Funding | null;
  takesTopUps: boolean;
}) {
  const [open, setOpen] = useState(false);
  const said = cover(funding, potId === LEAGUE_POT ? "the mining rewards" : "the prizes");
  return (
    <>
      {said && <Note tone={said[1]}>{said[0]}</Note>}
      {takesTopUps && (
        <div class="row">
          <button type="button" class="button" onClick={() => setOpen(true)}>
            Top up
          </button>
        </div>
      )}
      {open && <TopUpDialog potId={potId} missingSats={funding?.missing_sats ?? 0} onClose={() => setOpen(false)} />}
    </>
  );
}
