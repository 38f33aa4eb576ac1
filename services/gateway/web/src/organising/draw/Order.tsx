import type { Draw, TournamentEntry } from "../../api/generated";
import { counted } from "../../lib/format";
import { PlayerLink } from "../../players/PlayerName";
import { EntryLink } from "../../tournaments/EntryName";
import { Paged } from "../../ui/Paged";
import { Section } from "../Section";
import type { DrawnKey } from "./check";
import { Tick } from "./Tick";

const PAGE_SIZE = 64;

/** The published list, and once there is a block the order that follows from it. */
export function Order({ draw, rows, entries }: { draw: Draw; rows?: DrawnKey[]; entries: TournamentEntry[] }) {
  const lineups = new Map(entries.filter(({ lineup_id }) => lineup_id).map((entry) => [entry.captain_id, entry]));
  const late = entries.filter((entry) => entry.late);
  const listed: (Partial<DrawnKey> & { key: string })[] = rows ?? draw.keys.map((key) => ({ key }));
  return (
    <Section
      title={rows ? "The order" : "The published list"}
      beside={<span class="fine">{counted(draw.keys.length, "key")} published at the close</span>}
    >
      <p class="quiet">
        Entries are sorted by the SHA-256 of <code>block hash:public key</code>.
        {lineups.size > 0 && " A lineup’s key is its captain’s."}
        {draw.team_size > 1 &&
          ` Every ${draw.team_size} in that order are a team, and those left over are reserves, who replace any that the league lists as having left before the draw.`}
      </p>
      <Paged items={listed} size={PAGE_SIZE}>
        {(shown) => (
          <ol class="list drawn">
            {shown.map(({ key, digest, seed, left, agrees }) => (
              <li key={key}>
                <div class="row">
                  {digest && <strong class="digits">{seed ? `Seed ${seed}` : left ? "Left" : "Reserve"}</strong>}
                  <div class="grow">
                    {lineups.has(key) ? <EntryLink entry={lineups.get(key)} /> : <PlayerLink id={key} />}
                  </div>
                  {digest && <Tick passed={Boolean(agrees)}>{agrees ? "Agrees" : "Seeded otherwise"}</Tick>}
                </div>
                <dl class="hashes">
                  <dt>Key</dt>
                  <dd>{key}</dd>
                  {digest && <dt>SHA-256</dt>}
                  {digest && <dd>{digest}</dd>}
                </dl>
              </li>
            ))}
          </ol>
        )}
      </Paged>
      {late.length > 0 && (
        <div class="row">
          <span class="quiet">Joined late, outside the draw:</span>
          {late.map((entry) => (
            <EntryLink key={entry.id} entry={entry} />
          ))}
        </div>
      )}
    </Section>
  );
}
