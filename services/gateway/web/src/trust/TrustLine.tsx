import { useOwnTrust } from "./useOwnTrust";

/** At the end of a newcomer's casual match: how far it has brought them towards rated play. */
export function TrustLine({ playerIds }: { playerIds: string[] }) {
  const trust = useOwnTrust().data;
  const played = trust?.sources.find(({ kind }) => kind === "members_played");
  if (!trust || !played) return null;
  const counts = playerIds.some((id) => played.player_ids.includes(id));
  if (trust.trusted) {
    if (!counts || trust.rank - played.points_each >= trust.needed) return null;
    return (
      <li>
        <strong class="good">You are Trusted.</strong> Rated games are open to you <a href="/">in the lobby</a>.
      </li>
    );
  }
  return (
    <li>
      <strong>
        Trust: {trust.rank} of the {trust.needed} for rated play.
      </strong>{" "}
      Each member whom you play adds {played.points_each}. <a href="/trust">Find {counts ? "another" : "one"}</a>
    </li>
  );
}
