import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Payout } from "../api/generated";
import { call } from "../api/http";
import { localTime, sats } from "../lib/format";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { ordinal } from "../tournaments/figures";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Field, Form } from "../ui/forms";
import { Ago } from "../ui/time";
import { toast } from "../ui/toasts";
import { Address, Badge, Note } from "./Figures";
import { Hold } from "./Hold";
import { Receipt } from "./Receipt";
import { nextForAdmin, RESOLUTIONS, type Resolution, stateOf } from "./wording";

/** A payout as admins see it, with what they can do. `children` lead to its approval. */
export function PayoutRow({ payout, children }: { payout: Payout; children?: ComponentChildren }) {
  const [open, setOpen] = useState<[string, Resolution] | null>(null);
  const offered = Object.entries(RESOLUTIONS).filter(([action]) => payout.actions.includes(action));
  return (
    <li>
      <div class="payout-head">
        <span class="quiet digits">{ordinal(payout.place)}</span>
        <div class="grow">
          <PlayerLink id={payout.player_id} />
        </div>
        <div class="payout-sum">
          <strong class="digits">{sats(payout.sats)}</strong>
          <Badge of={stateOf(payout.status)} />
        </div>
      </div>
      <Destination payout={payout} />
      {payout.doubled && (
        <Note tone="negative">A second payment has gone out, or may have. Compare with the wallet's history.</Note>
      )}
      {payout.detail && !(payout.hold && payout.waits_for === "restore") && (
        <p>
          {payout.detail} <span class="quiet">{nextForAdmin(payout)}</span>
        </p>
      )}
      <History payout={payout} />
      <Hold payout={payout} />
      {payout.needs_other_admin && <p class="fine">This is your own, so another admin must approve it.</p>}
      <Receipt payout={payout} />
      {(children || offered.length > 0) && (
        <div class="row">
          {children}
          {offered.map(([action, resolution]) => (
            <button key={action} type="button" class="button small" onClick={() => setOpen([action, resolution])}>
              {resolution.name}
            </button>
          ))}
        </div>
      )}
      {open && <ResolveDialog payout={payout} action={open[0]} resolution={open[1]} onClose={() => setOpen(null)} />}
    </li>
  );
}

function Destination({ payout: { profile, approved_address: approved, status } }: { payout: Payout }) {
  if (status === "withheld" || status === "written-off") return null;
  const now = status === "paid" ? approved : profile?.address;
  const none = profile?.status === "none" ? "No Lightning address" : "Their Nostr profile has not been read";
  return (
    <>
      <p>{now ? <Address of={now} /> : status !== "paid" && <span class="bad">{none}</span>}</p>
      {approved && approved !== now ? (
        <Note tone="negative">
          The address has changed. The approved one was <Address of={approved} />.
        </Note>
      ) : (
        status === "unapproved" &&
        profile?.changed_ms != null && (
          <Note tone="accent">
            The league saw this player's address change <Ago ms={profile.changed_ms} />.
          </Note>
        )
      )}
    </>
  );
}

function History({ payout: { approved_by, paid_ms, status, since_ms } }: { payout: Payout }) {
  if (!approved_by) return null;
  return (
    <p class="fine">
      Approved by <PlayerName id={approved_by} />. {paid_ms !== null && `Paid ${localTime(paid_ms)}.`}
      {status === "waiting" && `Waiting since ${localTime(since_ms)}.`}
    </p>
  );
}

interface ResolveProps {
  payout: Payout;
  action: string;
  resolution: Resolution;
  onClose(): void;
}

function ResolveDialog({ payout, action, resolution: { name, does, risk, risky, done }, onClose }: ResolveProps) {
  const [preimage, setPreimage] = useState("");
  const [reason, setReason] = useState("");
  const [checked, setChecked] = useState(false);
  async function resolve() {
    await call("ResolvePayout", { id: payout.id, action, preimage, reason });
    toast(done);
    onClose();
  }
  return (
    <Dialog title={`${name}?`} onClose={onClose}>
      <Form
        submit={name}
        look={risky || action === "write-off" ? "danger" : "primary"}
        disabled={risky && !checked}
        onSubmit={resolve}
        onCancel={onClose}
      >
        <p>
          <strong>{sats(payout.sats)}</strong> for <PlayerName id={payout.player_id} />. {does}
        </p>
        {risky ? <Note tone="negative">{risk}</Note> : <p class="quiet">{risk}</p>}
        {risky && (
          <Checkbox checked={checked} onChange={setChecked}>
            The wallet's history shows this payment neither as made nor as under way
          </Checkbox>
        )}
        {action === "write-off" && (
          <Field label="Reason" value={reason} onInput={setReason} required hint="The winner and admins see it." />
        )}
        {action === "settle" && (
          <Field label="Preimage" value={preimage} onInput={setPreimage} required hint="64 hex digits." />
        )}
      </Form>
    </Dialog>
  );
}
