import "./organising.css";
import type { ComponentChildren } from "preact";
import { SignedInOnly } from "../account/SignedInOnly";
import type { Tournament } from "../api/generated";
import { describeMode } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { KeepersNote } from "../payouts/PotWarnings";
import { type Planned, useTournament } from "../tournaments/data";
import { StatusBadge } from "../tournaments/StatusBadge";
import { formatName, hasPot } from "../tournaments/status";
import { Empty, Missing } from "../ui/states";
import { NextStep } from "./NextStep";

const TABS = {
  edit: { label: "Settings", needs: "organise", who: "its organiser" },
  entries: { label: "Entries", needs: "organise", who: "its organiser" },
  prizes: { label: "Prizes", needs: "organise", who: "its organiser" },
  desk: { label: "Desk", needs: "direct", who: "its directors" },
};

/** The league organises its cups by itself. */
const may = ({ actions, cup }: Planned, action: string) => actions.includes(action) && !(cup && action === "organise");

/** Shows the tournament that a write answered with. */
export type Update = (tournament: Tournament) => void;

interface FrameProps {
  id: string;
  tab: keyof typeof TABS;
  children(tournament: Planned, update: Update): ComponentChildren;
}

/** What the pages for those who run a tournament have in common. It keeps everyone else out. */
export function Frame({ id, tab, children }: FrameProps) {
  const { data, problem, set } = useTournament(id);
  const update: Update = (tournament) => set(tournament as Planned);
  const { label, needs, who } = TABS[tab];
  useTitle(data ? `${label} · ${data.plan.name}` : label);
  return (
    <SignedInOnly title="Sign in to run a tournament">
      {() => {
        if (problem?.status === 404) return <NotFound what="tournament" />;
        return (
          <div class="page medium organising">
            {!data ? (
              <Missing problem={problem} />
            ) : may(data, needs) ? (
              <>
                <Heading tournament={data} tab={tab} />
                <NextStep tournament={data} update={update} />
                {hasPot(data) && tab !== "prizes" && <KeepersNote tournament={data} />}
                {children(data, update)}
              </>
            ) : (
              <Empty icon="shield" title={`This page is for ${who}`} heading>
                <a class="button" href={`/tournaments/${id}`}>
                  See the tournament
                </a>
              </Empty>
            )}
          </div>
        );
      }}
    </SignedInOnly>
  );
}

function Heading({ tournament, tab }: { tournament: Planned; tab: string }) {
  const path = `/tournaments/${tournament.id}`;
  return (
    <header class="stack">
      <div class="row spread">
        <div>
          <h1>
            <bdi>{tournament.plan.name}</bdi>
          </h1>
          <p class="row quiet">
            {describeMode(tournament.plan)} · {formatName(tournament)} <StatusBadge tournament={tournament} />
          </p>
        </div>
        <a class="button small" href={path}>
          Public page
        </a>
      </div>
      <nav class="segments" aria-label="Running the tournament">
        {Object.entries(TABS)
          .filter(([name, { needs }]) => may(tournament, needs) && (name !== "prizes" || hasPot(tournament)))
          .map(([name, { label }]) => (
            <a key={name} href={`${path}/${name}`} aria-current={name === tab ? "page" : undefined}>
              {label}
            </a>
          ))}
      </nav>
    </header>
  );
}
