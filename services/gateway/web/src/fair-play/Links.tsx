import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { Conduct } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { Confirm } from "../board/Confirm";
import { counted } from "../lib/format";
import { nameOf } from "../players/directory";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { PlayerSearch } from "../players/PlayerSearch";
import { IconButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Form, toggled } from "../ui/forms";
import { Loaded, RuleLink } from "../ui/states";
import { toast } from "../ui/toasts";
import { resultsInWords } from "./counts";
import { Group } from "./lists";
import { isLinked } from "./OwnConduct";

export function Links({ conduct, onChanged }: { conduct: Conduct; onChanged(): void }) {
  const unlinking = (id: string) => (
    <Confirm
      deed="Unlink"
      label={`Unlink ${nameOf(id) ?? "this account"}`}
      title={`Unlink ${nameOf(id) ?? "this account"}?`}
      look="small"
      action={(reason) => call("UnlinkAccount", { id, reason }).then(onChanged)}
      done="The account is unlinked."
    >
      It can play rated and win prizes again. The results that the link voided stay void.
    </Confirm>
  );
  return (
    <>
      <Group conduct={conduct} folder="/admin/players" action={unlinking} />
      {isLinked(conduct) ? (
        <p class="fine">
          This account plays no rated matches and wins no prizes. Further accounts are linked on the main one's page.
        </p>
      ) : (
        <Picking conduct={conduct} onLinked={onChanged} />
      )}
    </>
  );
}

function Picking({ conduct: { player_id: mainId, links }, onLinked }: { conduct: Conduct; onLinked(): void }) {
  const [picked, setPicked] = useState<string[]>([]);
  const [confirming, setConfirming] = useState(false);
  function pick(id: string) {
    if (id === mainId) toast("That is this account. Pick the person's other ones.");
    else if (links.some((each) => each.player_id === id)) toast("That account is linked already.");
    else setPicked(toggled(picked, id, true));
  }
  function linked() {
    setConfirming(false);
    setPicked([]);
    onLinked();
  }
  return (
    <>
      <PlayerSearch key={picked.length} label="Another account of this person" onPick={pick} />
      {picked.length > 0 && (
        <ul class="list" aria-label="Accounts to link">
          {picked.map((id) => (
            <li key={id}>
              <div class="row grow">
                <PlayerLink id={id} />
              </div>
              <IconButton
                icon="close"
                label={`Leave out ${nameOf(id) ?? "this account"}`}
                onClick={() => setPicked(toggled(picked, id, false))}
              />
            </li>
          ))}
        </ul>
      )}
      <p class="fine">
        This account will be the main one. <RuleLink rule="fair.linked" />
      </p>
      <div class="row end">
        <button type="button" class="button danger" disabled={picked.length === 0} onClick={() => setConfirming(true)}>
          Preview the link
        </button>
      </div>
      {confirming && (
        <Confirmation id={mainId} player_ids={picked} onLinked={linked} onClose={() => setConfirming(false)} />
      )}
    </>
  );
}

function Confirmation(props: { id: string; player_ids: string[]; onLinked(): void; onClose(): void }) {
  const { onLinked, onClose, ...request } = props;
  const preview = useQuery("PreviewLinks", request, [`player:${request.id}`, "matches"]);
  const [reason, setReason] = useState("");
  async function link() {
    await call("LinkAccounts", { ...request, reason });
    toast("The accounts are linked.");
    onLinked();
  }
  return (
    <Dialog title={`Link ${counted(request.player_ids.length, "account")}?`} onClose={onClose}>
      <Form submit="Link" look="danger" disabled={!preview.data} onSubmit={link} onCancel={onClose}>
        <div class="row">
          {request.player_ids.map((id) => (
            <PlayerLink key={id} id={id} />
          ))}
        </div>
        <p>
          Of this person's accounts, only{" "}
          <strong>
            <PlayerName id={request.id} />
          </strong>{" "}
          will play rated and win prizes. The public record will show the link.
        </p>
        <Loaded answer={preview}>
          {({ results, unfinished }) => (
            <p>
              {results.length === 0 ? (
                "They have no results among them."
              ) : (
                <>
                  <strong>This voids {resultsInWords(results)} among them.</strong> Unlinking does not bring a result
                  back.
                </>
              )}
              {unfinished > 0 &&
                ` ${counted(unfinished, "unfinished match", "unfinished matches")} will be voided at the end.`}
            </p>
          )}
        </Loaded>
        <ReasonField value={reason} onInput={setReason} />
      </Form>
    </Dialog>
  );
}
