import { useState } from "preact/hooks";
import type { MemberLink } from "../api/generated";
import { call } from "../api/http";
import { refusal } from "../api/problem";
import { useQuery } from "../api/query";
import { sharedUrl } from "../app/league";
import { localTime } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Choice, Field, Form } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { QrCode } from "../ui/QrCode";
import { Loaded } from "../ui/states";

const LIFETIMES = [
  ["1", "A day"],
  ["7", "A week"],
  ["30", "30 days"],
  ["365", "A year"],
] as const;
const ENDINGS: Record<string, string> = { used_up: "Used up", expired: "Expired", revoked: "Revoked" };

export function MemberLinks() {
  const paging = usePaging();
  const answer = useQuery("ListMemberLinks", { page_size: 10, page_token: paging.token }, ["league", "members"]);
  const [making, setMaking] = useState(false);
  return (
    <section class="card stack" aria-labelledby="links">
      <div class="row spread">
        <h2 id="links">Invitation links</h2>
        <button type="button" class="button small" onClick={() => setMaking(true)}>
          New link
        </button>
      </div>
      <p class="quiet">Whoever opens one becomes a member, so share it only with people whom you trust.</p>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            <ul class="list">
              {items.map((link) => (
                <LinkRow key={link.id} link={link} onRevoked={answer.refresh} />
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
      {making && <NewLink onMade={answer.refresh} onClose={() => setMaking(false)} />}
    </section>
  );
}

function LinkRow({ link, onRevoked }: { link: MemberLink; onRevoked(): void }) {
  const [showsUsers, setShowsUsers] = useState(false);
  return (
    <li>
      <div class="grow">
        <p>
          <bdi>{link.label || `Made ${localTime(link.created_ms)}`}</bdi>
        </p>
        <p class="fine">
          {link.used_by.length} of {link.max_uses} used
          {link.status === "open" && ` · until ${localTime(link.expires_ms)}`}
        </p>
        {link.used_by.length > 0 && (
          <details onToggle={(event) => setShowsUsers(event.currentTarget.open)}>
            <summary class="fine">Who joined</summary>
            <div class="row">
              {showsUsers && link.used_by.map((id) => <PlayerLink key={id} id={id} href={`/admin/players/${id}`} />)}
            </div>
          </details>
        )}
      </div>
      {link.status === "open" ? (
        <ActionButton look="small" action={() => call("RevokeMemberLink", { id: link.id }).then(onRevoked)}>
          Revoke
        </ActionButton>
      ) : (
        <span class="badge">{ENDINGS[link.status]}</span>
      )}
    </li>
  );
}

function NewLink({ onMade, onClose }: { onMade(): void; onClose(): void }) {
  const [label, setLabel] = useState("");
  const [uses, setUses] = useState("1");
  const [days, setDays] = useState<(typeof LIFETIMES)[number][0]>("7");
  const [url, setUrl] = useState("");
  async function make() {
    if (!/^\d{1,9}$/.test(uses.trim())) throw refusal("Give the number of people in digits, such as 20.", 400);
    const { secret } = await call("CreateMemberLink", { label, max_uses: Number(uses), days: Number(days) });
    setUrl(sharedUrl(`/join#${secret}`));
    onMade();
  }
  return (
    <Dialog title="New invitation link" onClose={onClose}>
      {url ? (
        <>
          <QrCode text={url} label="The invitation link as a QR code" />
          <CopyField label="Invitation link" value={url} />
          <p class="fine">Copy it now. The league cannot show it again.</p>
        </>
      ) : (
        <Form submit="Make link" onSubmit={make} onCancel={onClose}>
          <Field label="Label" placeholder="Optional, such as Club night" value={label} onInput={setLabel} />
          <Field label="For how many people" value={uses} onInput={setUses} required />
          <Choice label="Lasts" value={days} options={LIFETIMES} onChange={setDays} />
        </Form>
      )}
    </Dialog>
  );
}
