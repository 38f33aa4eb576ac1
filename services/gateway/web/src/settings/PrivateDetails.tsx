import "./settings.css";
import { useState } from "preact/hooks";
import type { PrivateDetails as Details } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { lazy } from "../app/lazy";
import { localTime } from "../lib/format";
import { Field, Form } from "../ui/forms";
import { Loaded } from "../ui/states";
import { toast } from "../ui/toasts";

const AddressDialog = lazy(async () => (await import("../payouts/AddressDialog")).AddressDialog);

const PLATFORMS = [
  ["steam", "Steam"],
  ["epic", "Epic Games"],
  ["playstation", "PlayStation"],
  ["xbox", "Xbox"],
  ["switch", "Nintendo Switch"],
  ["ea", "EA ID"],
  ["trackmania", "TrackMania login"],
] as const;

interface DetailsProps {
  details: Details;
  onSaved(details: Details): void;
}

export function PrivateDetails() {
  const answer = useQuery("GetPrivateDetails", {}, ["me", "details"]);
  return (
    <section class="card stack" aria-labelledby="private">
      <h2 id="private">Private details</h2>
      <p class="quiet">Other players never see these on the league's pages.</p>
      <Loaded answer={answer}>
        {(details) => (
          <>
            <AddressForm details={details} onSaved={answer.set} />
            <PublishPrompt details={details} />
            <TagsForm details={details} onSaved={answer.set} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function AddressForm({ details, onSaved }: DetailsProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const { lightning_address: saved, nostr_lightning_address: inProfile, lightning_changed_ms: changedMs } = details;
  const address = typed ?? saved ?? "";
  async function save() {
    onSaved(await call("SetLightningAddress", { address }));
    setTyped(null);
    toast(address.trim() ? "Your Lightning address is saved." : "Your Lightning address is removed.");
  }
  const hint = [
    address === inProfile ? "Taken from your Nostr profile." : "Kept privately by the league.",
    changedMs != null && `Last changed ${localTime(changedMs)}.`,
  ];
  return (
    <Form submit="Save address" onSubmit={save} disabled={address === (saved ?? "")}>
      <Field
        label="Lightning address"
        placeholder="name@wallet.example"
        value={address}
        onInput={setTyped}
        hint={hint.filter(Boolean).join(" ")}
      />
      <p class="fine">
        Your <a href="/winnings">winnings</a> go only to the address in your Nostr profile.
      </p>
      {inProfile && inProfile !== address && (
        <div class="banner">
          <p>Your Nostr profile has {inProfile}.</p>
          <button type="button" class="button small" onClick={() => setTyped(inProfile)}>
            Use that
          </button>
        </div>
      )}
    </Form>
  );
}

function PublishPrompt({ details }: { details: Details }) {
  const [open, setOpen] = useState(false);
  // Payouts reads the profile again as soon as an address is published here.
  const paidTo = useQuery("GetMyWinnings", { page_size: 1 }, ["me", "winnings"]).data?.profile?.address;
  const saved = details.lightning_address;
  const unpublished = saved && saved !== paidTo && saved !== details.nostr_lightning_address;
  return (
    <>
      {unpublished && (
        <div class="banner" role="status">
          <p>Nothing is paid to this address until it is in your Nostr profile.</p>
          <button type="button" class="button small primary" onClick={() => setOpen(true)}>
            Publish it
          </button>
        </div>
      )}
      {open && <AddressDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function TagsForm({ details, onSaved }: DetailsProps) {
  const [edits, setEdits] = useState<Record<string, string>>({});
  const gamer_tags = Object.entries(edits).map(([platform, tag]) => ({ platform, tag }));
  async function save() {
    onSaved(await call("SetGamerTags", { gamer_tags }));
    setEdits({});
    toast("Your gamer tags are saved.");
  }
  return (
    <Form submit="Save gamer tags" onSubmit={save} disabled={gamer_tags.length === 0}>
      <h3>Gamer tags</h3>
      <div class="gamer-tags">
        {PLATFORMS.map(([platform, label]) => (
          <Field
            key={platform}
            label={label}
            value={edits[platform] ?? details.gamer_tags.find((each) => each.platform === platform)?.tag ?? ""}
            onInput={(tag) => setEdits({ ...edits, [platform]: tag })}
          />
        ))}
      </div>
    </Form>
  );
}
