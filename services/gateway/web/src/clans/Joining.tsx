import { ensureSignedIn } from "../account/session";
import { call } from "../api/http";
import { PlayerName } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import type { ClanProps } from "./ClanPage";
import { OwnAnswers } from "./OwnAnswers";
import { useOwnApproaches, useOwnClan } from "./own";

/** The way in, for someone who is not in this clan. */
export function Joining({ clan, onChange }: ClanProps) {
  const approaches = useOwnApproaches();
  const current = useOwnClan().data?.clan;
  const approach = approaches.data?.items.find((each) => each.clan_id === clan.id);
  function onDone() {
    approaches.refresh();
    onChange();
  }
  async function ask() {
    if (await ensureSignedIn("Sign in to join a clan")) await call("AskToJoinClan", { id: clan.id }).then(onDone);
  }
  if (!approach) {
    if (current) return null;
    return (
      <div class="row">
        <ActionButton look="primary" action={ask}>
          Ask to join
        </ActionButton>
      </div>
    );
  }
  return (
    <div class="banner accent">
      {approach.kind === "request" ? (
        <p>You have asked to join. The answer will reach your inbox.</p>
      ) : (
        <p>
          <PlayerName id={approach.by} /> invites you to join.{" "}
          {current && current.id !== clan.id && (
            <>
              To accept, first leave{" "}
              <a href={`/clan/${current.id}`}>
                <bdi>{current.name}</bdi>
              </a>
              .
            </>
          )}
        </p>
      )}
      <OwnAnswers approach={approach} onDone={onDone} />
    </div>
  );
}
