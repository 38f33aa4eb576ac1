import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Clan } from "../api/generated";
import { useQuery } from "../api/query";
import { useSettled } from "../lib/useSettled";
import { Field } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { ClanLink } from "./ClanLink";

/** `beside` fills the end of each row. */
export function ClanSearch({ disbanded, beside }: { disbanded?: boolean; beside(clan: Clan): ComponentChildren }) {
  const [typed, setTyped] = useState("");
  const query = useSettled(typed.trim(), 200);
  const paging = usePaging(`${disbanded} ${query}`);
  const answer = useQuery("ListClans", { query, disbanded, page_size: 15, page_token: paging.token }, ["clans"]);
  const nothing = query ? "No clan matches" : disbanded ? "No clan has been disbanded" : "There are no clans yet";
  return (
    <>
      <Field label="Find a clan" type="search" placeholder="Name or tag" value={typed} onInput={setTyped} />
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <Empty icon={query ? "search" : "shield"} title={nothing} />}
            <ul class="list">
              {items.map((clan) => (
                <li key={clan.id}>
                  <div class="grow">
                    <ClanLink id={clan.id} clan={clan} />
                  </div>
                  {beside(clan)}
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </>
  );
}
