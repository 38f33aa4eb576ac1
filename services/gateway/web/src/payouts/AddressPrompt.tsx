import { useState } from "preact/hooks";
import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { lazy } from "../app/lazy";
import { Note } from "./Figures";

const AddressDialog = lazy(async () => (await import("./AddressDialog")).AddressDialog);

/** Asks a player who may win sats, and has no address, for one. */
export function AddressPrompt() {
  const [open, setOpen] = useState(false);
  const needed = useQuery("GetMyWinnings", myId.value ? { page_size: 1 } : null, ["me", "winnings"]).data
    ?.needs_address;
  const action = (
    <button type="button" class="button small" onClick={() => setOpen(true)}>
      Add an address
    </button>
  );
  return (
    <>
      {needed && (
        <Note tone="accent" action={action}>
          Your Nostr profile has no Lightning address, so what you win cannot be paid yet.
        </Note>
      )}
      {open && <AddressDialog onClose={() => setOpen(false)} />}
    </>
  );
}
