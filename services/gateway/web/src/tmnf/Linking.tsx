import { useState } from "preact/hooks";
import { ensureSignedIn, identifying, myId } from "../account/session";
import type { TmnfLink } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { useNow } from "../api/time";
import { localTime } from "../lib/format";
import { Confirm } from "../ui/Confirm";
import { CopyField } from "../ui/CopyField";
import { Field, Form } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Step } from "../ui/Step";
import { Loaded, Loading, RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";

export function Linking() {
  return (
    <section class="card stack" aria-labelledby="linking">
      <h2 id="linking">Link your login</h2>
      {myId.value ? <OwnLink key={myId.value} /> : identifying.value ? <Loading /> : <ForGuests />}
    </section>
  );
}

function ForGuests() {
  return (
    <>
      <p>Your finishes count once you have linked your TrackMania login. That takes a minute, and it stays private.</p>
      <div class="row end">
        <button type="button" class="button primary" onClick={() => ensureSignedIn("Sign in to link your login")}>
          Sign in to link it
        </button>
      </div>
    </>
  );
}

function OwnLink() {
  const answer = useQuery("GetTmnfLink", {}, ["me", "tmnf"]);
  const details = useQuery("GetPrivateDetails", {}, ["me", "details"]);
  async function save(tag: string) {
    details.set(await call("SetGamerTags", { gamer_tags: [{ platform: "trackmania", tag }] }));
  }
  return (
    <Loaded answer={answer}>
      {(link) =>
        link.linked_ms != null ? (
          <Linked sinceMs={link.linked_ms} unlink={async () => answer.set(await call("UnlinkMyLogin", {}))} />
        ) : (
          <Loaded answer={details}>
            {({ gamer_tags }) => (
              <Steps
                link={link}
                saved={gamer_tags.some(({ platform }) => platform === "trackmania")}
                save={save}
                issue={async () => answer.set(await call("IssueLinkCode", {}))}
              />
            )}
          </Loaded>
        )
      }
    </Loaded>
  );
}

function Linked({ sinceMs, unlink }: { sinceMs: number; unlink(): Promise<void> }) {
  return (
    <div class="banner positive" role="status">
      <Icon name="check" />
      <p>
        <strong>Your login is linked.</strong> Your finishes count since {localTime(sinceMs)}.
      </p>
      <Confirm label="Unlink" question="Unlink your login?" action={unlink}>
        Your finishes will no longer count. The times that you have stay on their boards.
      </Confirm>
    </div>
  );
}

interface StepsProps {
  link: TmnfLink;
  saved: boolean;
  save(login: string): Promise<void>;
  issue(): Promise<void>;
}

function Steps({ link: { code, code_expires_ms: expiresMs }, saved, save, issue }: StepsProps) {
  const [login, setLogin] = useState("");
  const now = useNow(code ? 1000 : null);
  const open = saved && expiresMs != null && now < expiresMs;
  return (
    <ol class="numbered-steps">
      <Step title="Save your login" state={saved ? "done" : "due"}>
        {saved ? (
          <p class="fine">
            Only you can see it, in your <a href="/settings#private">settings</a>.
          </p>
        ) : (
          <Form submit="Save login" disabled={!login.trim()} onSubmit={() => save(login).then(() => setLogin(""))}>
            <Field
              label="TrackMania login"
              value={login}
              onInput={setLogin}
              hint="The name with which you sign in to the game, not your nickname. Nobody else sees it here."
            />
          </Form>
        )}
      </Step>
      <Step title="Ask for a code" state={open ? "done" : saved ? "due" : "later"}>
        {saved && !open && (
          <Form submit={code ? "Get a new code" : "Get a code"} onSubmit={issue}>
            {code && <p class="fine">Your code has run out.</p>}
          </Form>
        )}
      </Step>
      <Step title="Type it in the server's chat" state={open ? "due" : "later"}>
        {open && (
          <>
            <div class="tmnf-code">
              <CopyField label="Your code" value={`/link ${code}`} />
            </div>
            <p class="fine">
              Good for another <Countdown to={expiresMs} />, and only under your login. This page notices when you have
              typed it. <RuleLink rule="tmnf.link" />
            </p>
          </>
        )}
      </Step>
    </ol>
  );
}
