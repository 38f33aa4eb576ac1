import "./sign-in.css";
import { useState } from "preact/hooks";
import { browserKey } from "../account/credentials";
import { enterDemo } from "../account/session";
import { useAction } from "../api/useAction";
import { lazy } from "../app/lazy";
import { league } from "../app/league";
import { extensionSigner } from "../nostr/extensionSigner";
import { Icon, type IconName } from "../ui/Icon";
import { Refusal } from "../ui/states";
import { RestoreForm } from "./RestoreForm";
import { enterDemoWithKey, signIn, signInWithBrowserKey } from "./signIn";

const RemoteSignIn = lazy(async () => (await import("./RemoteSignIn")).RemoteSignIn);

/** The inside of the sign-in dialog. */
export function SignIn() {
  const [step, setStep] = useState<"choose" | "remote" | "restore">("choose");
  const action = useAction();
  const [hadKey] = useState(browserKey.value !== null);
  const back = () => setStep("choose");
  if (step === "remote") return <RemoteSignIn onBack={back} />;
  if (step === "restore") return <RestoreForm onCancel={back} />;
  const attempt = (work: () => Promise<void>) => () => void action.run(work);
  return (
    <>
      <div class="stack">
        <button
          type="button"
          class="button primary large"
          disabled={action.busy}
          onClick={attempt(signInWithBrowserKey)}
        >
          <Icon name="key" />
          {hadKey ? "Continue with this browser's key" : "Play with a new key"}
        </button>
        <p class="fine centred">
          {hadKey
            ? "This browser still holds the key that you played with."
            : "No e-mail, no password. Your browser makes a key and keeps it."}
        </p>
      </div>
      {league.data.value?.demo && (
        <div class="row filled">
          <button type="button" class="button" onClick={attempt(enterDemoWithKey)}>
            Play as a demo player
          </button>
          <button type="button" class="button" onClick={attempt(() => enterDemo("admin"))}>
            Step in as admin
          </button>
        </div>
      )}
      <Refusal problem={action.problem} />
      <div class="sign-in-ways">
        <h3 class="fine">Already have a Nostr key?</h3>
        <Way
          icon="plug"
          name="Browser extension"
          hint="Such as Alby or nos2x"
          onClick={attempt(() => signIn(extensionSigner, { kind: "extension" }))}
        />
        <Way
          icon="phone"
          name="Remote signer"
          hint="Scan a code, or paste bunker://"
          onClick={() => setStep("remote")}
        />
        <Way icon="repeat" name="Restore a backup" hint="From a file, or an nsec" onClick={() => setStep("restore")} />
      </div>
    </>
  );
}

function Way({ icon, name, hint, onClick }: { icon: IconName; name: string; hint: string; onClick(): void }) {
  return (
    <button type="button" class="sign-in-way" onClick={onClick}>
      <Icon name={icon} />
      <span class="grow">
        <strong>{name}</strong> <span class="fine">{hint}</span>
      </span>
      <Icon name="forward" />
    </button>
  );
}
