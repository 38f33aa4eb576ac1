import { useState } from "preact/hooks";
import { call } from "../api/http";
import { refusal } from "../api/problem";
import { saveFile } from "../lib/download";
import { ActionButton } from "../ui/buttons";
import { Select } from "../ui/forms";
import { type Planned, useStandings } from "./data";

/** A smaller field's games always fit in one file. */
const BY_ROUND_FROM = 64;

export function Downloads({ tournament: { id, plan, entry_count } }: { tournament: Planned }) {
  const [round, setRound] = useState(0);
  const hasGames = plan.game === "chess" && !plan.directed;
  const rounds = useStandings(hasGames && entry_count >= BY_ROUND_FROM ? id : null).data?.round ?? 0;
  const button = (name: string, file: string, content: () => Promise<Blob>) => (
    <ActionButton look="small" icon="download" action={async () => saveFile(file, await content())}>
      {name}
    </ActionButton>
  );
  async function games() {
    const file = await call("ExportTournamentPgn", { id, round });
    if (file.size === 0) throw refusal("No game has been played to its end yet.");
    return file;
  }
  return (
    <>
      <div class="row">
        {button("Standings (CSV)", "standings.csv", () => call("ExportStandingsCsv", { id }))}
        {button("Results (CSV)", "results.csv", () => call("ExportResultsCsv", { id }))}
        {button("Everything (JSON)", "results.json", () => call("ExportResultsJson", { id }))}
        {hasGames && button("Games (PGN)", "games.pgn", games)}
      </div>
      {rounds > 1 && (
        <Select
          label="Games in the PGN"
          value={String(round)}
          options={Array.from({ length: rounds + 1 }, (_, each) => [`${each}`, each ? `Round ${each}` : "All"])}
          onChange={(value) => setRound(Number(value))}
        />
      )}
    </>
  );
}
