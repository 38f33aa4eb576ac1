import { useState } from "preact/hooks";
import type { AccountFormProps } from "../admin/ManageAccount";
import { ReasonField } from "../admin/ReasonField";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { Form } from "../ui/forms";
import { Loaded } from "../ui/states";
import { Breakdown } from "./Breakdown";
import { ReportList } from "./ReportQueue";

/** On an account's admin page: its rank, its membership and the reports about it. */
export function AccountTrust({ player: { id, member, roles, deleted }, onSaved }: AccountFormProps) {
  const answer = useQuery("GetAccountTrust", { id }, ["league", "members"], ["me", "player-reports"]);
  const [reason, setReason] = useState("");
  async function toggle() {
    const saved = await call("SetMembership", { id, member: !member, reason });
    onSaved(saved, member ? "The membership has ended." : "The player is now a member.");
    setReason("");
  }
  return (
    <>
      <section class="card stack" aria-labelledby="trust">
        <h3 id="trust">Trust and membership</h3>
        <Loaded answer={answer}>{(trust) => <Breakdown trust={trust} />}</Loaded>
        {!deleted && !roles.includes("admin") && (
          <Form
            submit={member ? "End membership" : "Make a member"}
            look={member ? "danger" : "primary"}
            onSubmit={toggle}
          >
            <ReasonField value={reason} onInput={setReason} />
          </Form>
        )}
      </section>
      <section class="card stack" aria-labelledby="reported">
        <h3 id="reported">Reports about this player</h3>
        <ReportList targetId={id} empty={<p class="quiet">None.</p>} />
      </section>
    </>
  );
}
