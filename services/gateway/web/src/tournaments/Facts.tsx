import type { ComponentChildren } from "preact";
import { call } from "../api/http";
import { CupFormat } from "../cups/CupFormat";
import { saveFile } from "../lib/download";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { RuleLink } from "../ui/states";
import { Downloads } from "./Downloads";
import { type Planned, useCatalogue } from "./data";
import { Parts } from "./parts";
import { formatName, isDrawn } from "./status";
import { deadlineTerms, formatTerms, paceTerms, pairingTerms, ruleOf } from "./terms";
import { dayAndTime, timeIn } from "./times";

type Of = { tournament: Planned };

export function Facts({ tournament }: Of) {
  const { plan } = tournament;
  const pairings = pairingTerms(plan);
  const deadlines = deadlineTerms(plan);
  return (
    <div class="tournament-facts">
      {plan.description && (
        <Card title="About">
          <p class="tournament-description" dir="auto">
            {plan.description}
          </p>
        </Card>
      )}
      <Parts place="prizes" tournament={tournament} />
      <Format tournament={tournament} />
      {pairings.length > 0 && (
        <Card title="Pairings">
          <Sentences of={pairings} />
        </Card>
      )}
      <Times tournament={tournament} />
      {deadlines.length > 0 && (
        <Card title="Deadlines">
          <Terms of={deadlines} />
        </Card>
      )}
      <Parts place="facts" tournament={tournament} />
      <Directors tournament={tournament} />
      {isDrawn(tournament) && (
        <Card title="Downloads">
          <Downloads tournament={tournament} />
        </Card>
      )}
    </div>
  );
}

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Sentences({ of }: { of: string[] }) {
  if (of.length === 0) return null;
  return (
    <ul class="tournament-sentences">
      {of.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

function Terms({ of }: { of: [string, ComponentChildren][] }) {
  return (
    <dl class="tournament-terms">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Format({ tournament }: Of) {
  const { plan, cup, status } = tournament;
  const summary = useCatalogue().data?.formats.find(({ id }) => id === plan.format)?.summary;
  const lobbies = plan.game === "aoe2";
  if (cup && status === "sign-up" && !lobbies) {
    return (
      <Card title="Format">
        <CupFormat />
      </Card>
    );
  }
  return (
    <Card title="Format">
      <p>
        <strong>{formatName(tournament)}.</strong>{" "}
        {lobbies ? "The draw splits the players into lobbies, each of which plays a single game." : summary}
      </p>
      <Sentences of={formatTerms(plan)} />
      <p class="fine">
        {cup ? "Its matches move the casual rating." : "Its games change no rating."}{" "}
        <RuleLink rule={ruleOf(plan)}>Read the format's rules</RuleLink>
      </p>
    </Card>
  );
}

function Times({ tournament }: Of) {
  const { id, plan } = tournament;
  const isOpen = tournament.status !== "drawing" && !isDrawn(tournament);
  const times = [
    ["Check-in opens", tournament.check_in_opens_ms],
    [isOpen ? "Sign-up closes" : "Sign-up closed", tournament.closes_ms],
    ["Starts", tournament.starts_ms],
    ["Ends by", tournament.finished_ms ? null : tournament.ends_ms],
    ["Ended", tournament.finished_ms],
  ] as const;
  const save = async () => saveFile("tournament.ics", await call("ExportTournamentCalendar", { id }));
  return (
    <Card title="Times">
      <Terms
        of={times.flatMap(([name, ms]) => (ms ? [[name, <When key={name} ms={ms} zone={plan.time_zone} />]] : []))}
      />
      {!tournament.cup && <Sentences of={paceTerms(plan)} />}
      <div class="row spread">
        <span class="fine">Your time zone is {Intl.DateTimeFormat().resolvedOptions().timeZone}.</span>
        <ActionButton look="small" icon="download" action={save}>
          Add to calendar
        </ActionButton>
      </div>
    </Card>
  );
}

function When({ ms, zone }: { ms: number; zone: string }) {
  const there = timeIn(ms, zone);
  return (
    <>
      <time dateTime={new Date(ms).toISOString()}>{dayAndTime(ms)}</time>
      {there && (
        <p class="fine">
          {there} in {zone.replace(/.*\//, "").replaceAll("_", " ")}
        </p>
      )}
    </>
  );
}

function Directors({ tournament: { organiser_id, director_ids } }: Of) {
  if (!organiser_id) return null;
  return (
    <Card title="Directors">
      <ul class="stack">
        {[...new Set([organiser_id, ...director_ids])].map((id) => (
          <li key={id} class="row spread">
            <PlayerLink id={id} />
            {id === organiser_id && <span class="badge">Organiser</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
