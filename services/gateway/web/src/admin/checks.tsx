import type { Problem } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import { counted, isolated } from "../lib/format";
import { ActionButton } from "../ui/buttons";
import type { ChecklistItem } from "../ui/Checklist";

/** `done` is undefined while it is being tested, or cannot be. */
type Check = ChecklistItem & { problem: Problem | null };

/** What a new league needs. To add an item, write a hook that tests it and call it here. */
export const useChecks = (): Check[] => [useName(), useRelays(), useMembers(), useFirstSeason()];

function useName(): Check {
  const { data, problem } = useQuery("GetLeagueSetup", {}, ["league", "offer"]);
  const offer = league.data.value?.offer;
  return {
    title: "Name the league",
    done: data?.name_chosen,
    problem,
    detail: `It is called ${offer?.name ?? "…"}.`,
    action: offer && (
      <>
        <a class="button small" href="/admin/league">
          Change it
        </a>
        <ActionButton look="small" action={async () => league.set(await call("SetOffer", { offer }))}>
          Keep it
        </ActionButton>
      </>
    ),
  };
}

function useRelays(): Check {
  const { data, problem, set } = useQuery("CheckRelays", {});
  const done = data?.items.some((relay) => relay.answers);
  return {
    title: "Reach a Nostr relay",
    done,
    problem,
    detail: (
      <>
        {data?.items.map((relay) => (
          <div key={relay.url} class={relay.answers ? undefined : "bad"}>
            {relay.url} {relay.answers ? "answers" : relay.problem}.
          </div>
        ))}
        {!done && (
          <div>
            Profiles and chat need one. Whoever runs the league lists them in the setting <code>site.relays</code>.
          </div>
        )}
      </>
    ),
    action: (
      <ActionButton look="small" action={async () => set(await call("CheckRelays", {}))}>
        Test again
      </ActionButton>
    ),
  };
}

function useMembers(): Check {
  const { data, problem } = useQuery("GetLeagueSetup", {}, ["league", "members"]);
  return {
    title: "Name some members",
    done: data && data.members > 0,
    problem,
    detail: data?.members
      ? `${counted(data.members, "member")} besides the admins.`
      : "Only admins are members so far. Rated play needs trust, which starts with members.",
    action: (
      <a class="button small" href="/admin/members">
        Add members
      </a>
    ),
  };
}

function useFirstSeason(): Check {
  const { data, problem } = useQuery("ListSeasons", { page_size: 1 }, ["season"]);
  const season = data?.items[0];
  return {
    title: "Plan the first season",
    done: data && season !== undefined,
    problem,
    detail: season ? `The latest is ${isolated(season.name)}.` : "Until its Block 0, all play is casual.",
    action: (
      <a class="button small" href="/admin/seasons/new">
        Plan it
      </a>
    ),
  };
}
