import "./tmnf.css";
import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { PlayerPicker } from "../board/PlayerPicker";
import { Form } from "../ui/forms";
import { Loaded } from "../ui/states";
import { TextArea } from "../ui/TextArea";
import { toast } from "../ui/toasts";
import { ServerKeys } from "./ServerKeys";
import { TrackPlan } from "./TrackPlan";

export function TmnfDesk() {
  const answer = useQuery("GetTmnfDesk", {}, ["ladder:tmnf:week"]);
  return (
    <Loaded answer={answer}>
      {(desk) => (
        <>
          <ServerKeys desk={desk} onChange={answer.refresh} />
          <TrackPlan desk={desk} onChange={answer.refresh} />
          <Joining saved={desk.joining} onSaved={(joining) => answer.set({ ...desk, joining })} />
          <Unlinking />
        </>
      )}
    </Loaded>
  );
}

function Joining({ saved, onSaved }: { saved: string; onSaved(text: string): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? saved;
  async function save() {
    await call("SetJoiningText", { text });
    onSaved(text.trim());
    setTyped(null);
    toast("The text is on the TrackMania page.");
  }
  return (
    <section class="card stack" aria-labelledby="joining">
      <h2 id="joining">How to join</h2>
      <Form submit="Save text" onSubmit={save} disabled={text === saved}>
        <TextArea
          label="Text for drivers"
          rows={4}
          value={text}
          onInput={setTyped}
          placeholder="The server's name and zone, and its password if it has one"
          hint={
            <>
              Anyone can read it on the <a href="/tmnf">TrackMania page</a>. Plain text, up to 2,000 characters.
            </>
          }
        />
      </Form>
    </section>
  );
}

function Unlinking() {
  const [id, setId] = useState("");
  const [reason, setReason] = useState("");
  async function unlink() {
    await call("UnlinkLogin", { id, reason });
    setId("");
    setReason("");
    toast("The login is unlinked.");
  }
  return (
    <section class="card stack" aria-labelledby="unlinking">
      <h2 id="unlinking">Unlink a login</h2>
      <p class="fine">For a driver who has lost the key to their account, and wants to link from a new one.</p>
      <Form submit="Unlink" look="danger" onSubmit={unlink} disabled={!id}>
        <PlayerPicker label="Player" id={id} onPick={setId} />
        {id && <ReasonField value={reason} onInput={setReason} />}
      </Form>
    </section>
  );
}
