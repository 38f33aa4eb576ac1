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
  const topUp = takesTopUps && (
    <button
      type="button"
      class={`button small ${funding?.status === "short" ? "primary" : ""}`}
      onClick={() => setOpen(true)}
    >
      Top up
    </button>
  );
  return (
    <>
      {said ? (
        <Note tone={said[1]} action={topUp}>
          {said[0]}
        </Note>
      ) : (
        topUp && <div class="row">{topUp}</div>
      )}
      {open && <TopUpDialog potId={potId} missingSats={funding?.missing_sats ?? 0} onClose={() => setOpen(false)} />}
    </>
  );
}
