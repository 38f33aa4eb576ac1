import { useState } from "preact/hooks";
import { useQuery } from "../api/query";
import { navigate, takeFragment } from "../app/router";
import { useTitle } from "../app/useTitle";
import { findSecretKey, publicKeyOf } from "../nostr/keys";
import { PlayerLink } from "../players/PlayerName";
import { Form } from "../ui/forms";
import { ReplacedKeyWarning, RestoreForm } from "./RestoreForm";
import { restoreKey } from "./signIn";

const toLobby = () => navigate("/", { replace: true });

/** Where the code for moving to another device leads. The key is in the fragment, which browsers never send. */
export function RestorePage() {
  useTitle("Restore your key");
  const [nsec] = useState(() => findSecretKey(takeFragment()));
  return (
    <div class="page narrow">
      <h1>Restore your key</h1>
      <div class="card">{nsec ? <Confirmation nsec={nsec} /> : <RestoreForm onRestored={toLobby} />}</div>
    </div>
  );
}

/** Anyone can send such a link, so it never signs in by itself. */
function Confirmation({ nsec }: { nsec: string }) {
  const owner = useQuery("ListPlayers", { ids: [publicKeyOf(nsec)] }).data?.items[0];
  return (
    <Form submit="Use this key here" onSubmit={() => restoreKey(nsec).then(toLobby)} onCancel={toLobby}>
      {owner && <PlayerLink id={owner.id} player={owner} />}
      <p>This link holds a secret key. Go on only if it came from a device of your own.</p>
      <ReplacedKeyWarning replacement={nsec} />
    </Form>
  );
}
