import { useState } from "preact/hooks";
import { ensureSignedIn, myId } from "../account/session";
import type { Player } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { ReportDialog } from "../players/ReportDialog";
import { ActionButton, IconButton } from "../ui/buttons";
import { toast } from "../ui/toasts";
import { useOwnTrust } from "./useOwnTrust";

export function TrustBadge({ player }: { player: Player }) {
  const answer = useQuery(
    "GetPlayerTrust",
    player.member ? null : { id: player.id },
    ["league", "members"],
    ["me", "trust"],
  );
  if (!player.member && !answer.data?.trusted) return null;
  return (
    <span class="badge positive" title="May play rated matches">
      {player.member ? "Member" : "Trusted"}
    </span>
  );
}

export function OwnTrustLine({ player }: { player: Player }) {
  const trust = useOwnTrust(player.id === myId.value).data;
  if (!trust) return null;
  return (
    <p class="fine">
      Trust rank {trust.rank}
      {!trust.trusted && ` of the ${trust.needed} that rated play needs`} · <a href="/trust">Trust and opponents</a>
    </p>
  );
}

export function OpponentActions({ player: { id } }: { player: Player }) {
  const isOwn = id === myId.value;
  const listing = useQuery("GetOpponent", myId.value && !isOwn ? { id } : null, ["me", "trust"]);
  const [reporting, setReporting] = useState(false);
  if (isOwn) return null;
  const listed = listing.data?.listed ?? false;
  async function toggle() {
    if (!(await ensureSignedIn("Sign in to list opponents"))) return;
    const now = await call(listed ? "RemoveOpponent" : "AddOpponent", { id });
    listing.set(now);
    if (now.listed) toast(now.lists_me ? "You now list each other." : "Listed. It counts once they list you back.");
  }
  return (
    <>
      <ActionButton icon={listed ? "close" : "person"} action={toggle}>
        {listed ? "Remove from my opponents" : "Add to my opponents"}
      </ActionButton>
      <IconButton
        icon="flag"
        label="Report"
        onClick={async () => setReporting(await ensureSignedIn("Sign in to report a player"))}
      />
      {reporting && <ReportDialog playerId={id} onClose={() => setReporting(false)} />}
    </>
  );
}
