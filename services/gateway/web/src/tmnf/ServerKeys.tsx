import { useState } from "preact/hooks";
import type { GameServer, ServerKey, TmnfDesk } from "../api/generated";
import { call } from "../api/http";
import { sharedUrl } from "../app/league";
import { counted } from "../lib/format";
import { Confirm } from "../ui/Confirm";
import { CopyField } from "../ui/CopyField";
import { Field, Form } from "../ui/forms";
import { Empty } from "../ui/states";
import { Ago } from "../ui/time";

export function ServerKeys({ desk, onChange }: { desk: TmnfDesk; onChange(): void }) {
  const [name, setName] = useState("");
  const [issued, setIssued] = useState<ServerKey | null>(null);
  async function issue() {
    setIssued(await call("IssueServerKey", { name }));
    setName("");
    onChange();
  }
  async function revoke(id: string) {
    await call("RevokeServerKey", { id });
    if (id === issued?.id) setIssued(null);
    onChange();
  }
  return (
    <section class="card stack" aria-labelledby="servers">
      <h2 id="servers">Servers</h2>
      {desk.servers.length === 0 ? (
        <Empty icon="plug" title="No server yet">
          <p>Issue a key, and run the bridge with it beside your dedicated server.</p>
        </Empty>
      ) : (
        <ul class="list tmnf-list">
          {desk.servers.map((server) => (
            <li key={server.id}>
              <div class="grow">
                <strong>
                  <bdi>{server.name}</bdi>
                </strong>{" "}
                <span class={`badge ${server.online ? "positive" : ""}`}>{server.online ? "Online" : "Offline"}</span>
                <p class="fine">
                  <Condition
                    server={server}
                    playing={desk.tracks.find(({ uid }) => uid === server.current_uid)?.name}
                  />
                </p>
              </div>
              <Confirm label="Revoke" question={`Revoke the key of ${server.name}?`} action={() => revoke(server.id)}>
                Its bridge stops, and needs a new key. The times that it has posted stay.
              </Confirm>
            </li>
          ))}
        </ul>
      )}
      {issued ? (
        <Issued secret={issued.key} onDone={() => setIssued(null)} />
      ) : (
        <Form submit="Issue a key" onSubmit={issue} disabled={!name.trim()}>
          <Field label="Name of a new server" placeholder="Only admins see it" value={name} onInput={setName} />
        </Form>
      )}
    </section>
  );
}

function Condition({ server, playing }: { server: GameServer; playing?: string }) {
  if (server.online) {
    return (
      <>
        Playing <bdi>{playing ?? "a track that it does not list"}</bdi> · {counted(server.track_uids.length, "track")}
      </>
    );
  }
  if (server.bridge_online) return <>Its bridge runs, but cannot reach the game server.</>;
  if (server.heard_ms == null) return <>Its bridge has not called yet.</>;
  return (
    <>
      Its bridge last called <Ago ms={server.heard_ms} />.
    </>
  );
}

function Issued({ secret, onDone }: { secret: string; onDone(): void }) {
  const command = [
    "league tmnf-bridge",
    `--league ${new URL(sharedUrl("/")).origin}`,
    "--server 127.0.0.1:5000",
    "--key-file key.txt",
    "--password-file password.txt",
  ];
  return (
    <div class="stack tmnf-issued">
      {secret ? (
        <>
          <p>
            <strong>This key is shown only now.</strong> On the game server's machine, save it as <code>key.txt</code>,
            and the server's SuperAdmin password as <code>password.txt</code>.
          </p>
          <CopyField label="Server key" value={secret} />
          <p>Then run this there, and keep it running:</p>
          <pre>{command.join(" ")}</pre>
        </>
      ) : (
        <p role="alert">The key was issued, but lost on its way here. Revoke it, and issue another.</p>
      )}
      <div class="row end">
        <button type="button" class="button" onClick={onDone}>
          Done
        </button>
      </div>
    </div>
  );
}
