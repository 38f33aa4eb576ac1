import { useQuery } from "../api/query";
import { sats } from "../lib/format";
import { Note, NoteLink } from "../payouts/Figures";
import { SeasonList } from "../season/SeasonList";
import { hasSats, useForemostSeason } from "../season/seasons";

/** The season at hand, and what it will need of the admins before it is a task. */
export function SeasonOutlook() {
  const season = useForemostSeason();
  const willOwe = season && season.status !== "closed" && hasSats(season);
  const lacksWallet = useQuery("GetLeagueWallet", willOwe ? {} : null, ["payouts"]).data?.wallet === null;
  if (!season) return null;
  return (
    <section class="card stack" aria-labelledby="outlook">
      <h2 id="outlook">The season</h2>
      <SeasonList seasons={[season]} path="/admin/seasons" />
      {lacksWallet && (
        <Note tone="accent" action={<NoteLink href="/admin/payouts">Go to the wallet</NoteLink>}>
          It can cost up to {sats(season.max_cost_sats)}, and the league has no wallet to pay that from yet.
        </Note>
      )}
      {(season.status === "review" || season.status === "closed") && (
        <Note tone="accent" action={<NoteLink href="/admin/seasons/new">Plan the next</NoteLink>}>
          No further season is planned. Until one opens, there is no rated play.
        </Note>
      )}
    </section>
  );
}
