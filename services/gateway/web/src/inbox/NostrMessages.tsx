import { useState } from "preact/hooks";
import type { NostrMessageDelivery, NostrMessageKind } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { ActionButton } from "../ui/buttons";
import { CopyField } from "../ui/CopyField";
import { Checkbox } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Loaded, RuleLink } from "../ui/states";
import { Ago } from "../ui/time";
import { orToast } from "../ui/toasts";

/** The player's choice of what is also sent to them over Nostr. */
export function NostrMessages() {
  const answer = useQuery("GetNostrMessaging", {}, ["me", "nostr-messages"]);
  const choose = async (kind: string, chosen: boolean) =>
    answer.set(await call("ChooseNostrMessageKind", { kind, chosen }));
  return (
    <section class="card stack" id="nostr">
      <h2>Also send me a Nostr message</h2>
      <p class="quiet">
        It is encrypted for you alone, and arrives in any Nostr app that has your key and reads private messages
        (NIP-17). <RuleLink rule="notify.nostr" />
      </p>
      <Loaded answer={answer}>
        {({ kinds, sender_npub, latest }) => (
          <>
            <fieldset class="message-kinds">
              <legend class="spoken">What to send</legend>
              {kinds.map((kind) => (
                <KindChoice key={kind.id} kind={kind} choose={choose} />
              ))}
            </fieldset>
            <p class="fine">Messages come from this key. Follow it, or your app may file them as a stranger's.</p>
            <CopyField label="The league's npub" value={sender_npub} />
            <div class="row">
              <ActionButton icon="letter" action={() => call("SendTestNostrMessage", {}).then(answer.refresh)}>
                Send me a test
              </ActionButton>
            </div>
            <div role="status">{latest && <Delivery latest={latest} />}</div>
          </>
        )}
      </Loaded>
    </section>
  );
}

function KindChoice(props: { kind: NostrMessageKind; choose(kind: string, chosen: boolean): Promise<void> }) {
  const { kind, choose } = props;
  // The box shows the click at once, and goes back if the league refuses.
  const [wanted, setWanted] = useState<boolean | null>(null);
  async function change(chosen: boolean) {
    setWanted(chosen);
    await orToast(() => choose(kind.id, chosen));
    setWanted((latest) => (latest === chosen ? null : latest));
  }
  return (
    <Checkbox checked={wanted ?? kind.chosen} onChange={change}>
      {kind.name}
    </Checkbox>
  );
}

function Delivery({ latest }: { latest: NostrMessageDelivery }) {
  const { status, problem, relays } = latest;
  const what = latest.kind === "test" ? "Your test" : "The latest message";
  const sentences: Record<string, string> = {
    sent: `${what} was delivered to ${relays.map((url) => url.replace(/^wss?:\/\/|\/$/g, "")).join(", ")}.`,
    waiting: problem
      ? `${what} has not been delivered yet, and the league keeps trying. ${problem}`
      : `${what} is on its way.`,
    expired: `${what} could not be delivered in time. ${problem ?? ""}`,
  };
  if (!sentences[status]) return null;
  const failed = status === "expired" || problem !== null;
  return (
    <div class={`banner ${failed ? "negative" : status === "sent" ? "positive" : ""}`}>
      <Icon name={failed ? "alert" : status === "sent" ? "check" : "clock"} />
      <p>{sentences[status]}</p>
      <span class="fine">
        <Ago ms={latest.at_ms} />
      </span>
    </div>
  );
}
