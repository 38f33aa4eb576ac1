import "./clans.css";
import { useState } from "preact/hooks";
import { ensureSignedIn } from "../account/session";
import type { FoundClanRequest } from "../api/generated";
import { call } from "../api/http";
import { navigate } from "../app/router";
import { useTitle } from "../app/useTitle";
import { counted } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { ClanForm } from "./ClanForm";
import { ClanLink } from "./ClanLink";
import { ClanSearch } from "./ClanSearch";
import { OwnAnswers } from "./OwnAnswers";
import { useOwnApproaches, useOwnClan } from "./own";
import { Ranking } from "./Ranking";

export function ClansPage() {
  useTitle("Clans");
  const own = useOwnClan();
  const clan = own.data?.clan;
  return (
    <div class="page">
      <div class="row spread">
        <h1>Clans</h1>
        {clan ? (
          <p class="row">
            <span class="quiet">Your clan</span>
            <ClanLink id={clan.id} clan={clan} />
          </p>
        ) : (
          <FoundClan />
        )}
      </div>
      {!clan && (
        <p class="quiet">
          A clan is a team that plays series and team matches against others. Open one to ask to join it.
        </p>
      )}
      <OwnApproaches onChange={own.refresh} />
      <div class="clan-columns">
        <Ranking />
        <section class="card stack" aria-labelledby="all-clans">
          <h2 id="all-clans">All clans</h2>
          <ClanSearch beside={(each) => <span class="fine">{counted(each.member_count, "member")}</span>} />
        </section>
      </div>
    </div>
  );
}

function FoundClan() {
  const [open, setOpen] = useState(false);
  const found = async (texts: FoundClanRequest) => navigate(`/clan/${(await call("FoundClan", texts)).id}`);
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={() => ensureSignedIn("Sign in to found a clan").then(setOpen)}
      >
        Found a clan
      </button>
      {open && <ClanForm title="Found a clan" submit="Found clan" save={found} onClose={() => setOpen(false)} />}
    </>
  );
}

function OwnApproaches({ onChange }: { onChange(): void }) {
  const answer = useOwnApproaches();
  if (!answer.data?.items.length) return null;
  function onDone() {
    answer.refresh();
    onChange();
  }
  return (
    <section class="card stack" aria-labelledby="own-approaches">
      <h2 id="own-approaches">Your invitations and requests</h2>
      <ul class="list clan-rows">
        {answer.data.items.map((approach) => (
          <li key={approach.clan_id}>
            <div class="row grow">
              <ClanLink id={approach.clan_id} />
              <span class="fine">
                {approach.kind === "request" ? (
                  "You asked to join"
                ) : (
                  <>
                    <PlayerName id={approach.by} /> invites you
                  </>
                )}
              </span>
            </div>
            <OwnAnswers approach={approach} onDone={onDone} />
          </li>
        ))}
      </ul>
    </section>
  );
}
