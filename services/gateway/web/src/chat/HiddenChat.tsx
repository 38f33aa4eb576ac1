import "./chat.css";
import { useEffect, useState } from "preact/hooks";
import type { HiddenChat as Hidden } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { gameName, league } from "../app/league";
import { localTime } from "../lib/format";
import { fetchFrom } from "../nostr/relays";
import { PlayerName } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { nameInChat } from "./people";
import { cut } from "./text";

const QUOTED_LENGTH = 500;

/** The league keeps no message, so the relays are asked. Undefined until they have answered. */
function useTexts(messageIds: string[]): Map<string, string> | undefined {
  const [texts, setTexts] = useState<Map<string, string>>();
  const [wanted, relays] = [messageIds.join(), league.data.value?.relays];
  useEffect(() => {
    if (!wanted || !relays) return;
    let current = true;
    const ids = wanted.split(",");
    void fetchFrom(relays, { ids, limit: ids.length }).then((events) => {
      if (current) setTexts(new Map(events?.map(({ id, content }) => [id, cut(content, QUOTED_LENGTH)])));
    });
    return () => {
      current = false;
    };
  }, [wanted, relays]);
  return texts;
}

export function HiddenChat() {
  const paging = usePaging();
  const answer = useQuery("ListHiddenChat", { page_size: 25, page_token: paging.token }, ["chat", "hidden"]);
  const texts = useTexts(answer.data?.items.flatMap(({ message_id }) => message_id ?? []) ?? []);
  return (
    <section class="card stack" aria-label="Hidden in chat">
      <h2>Hidden in chat</h2>
      <p class="fine">
        To hide something, click its author's name in a <a href="/chat">channel</a>. It stays on the relays, where other
        Nostr clients can still show it.
      </p>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <Empty icon="shield" title="Nothing is hidden" />}
            <ul class="list">
              {items.map((hidden) => (
                <Entry key={hidden.message_id ?? hidden.author_id} hidden={hidden} texts={texts} />
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Entry({ hidden, texts }: { hidden: Hidden; texts: Map<string, string> | undefined }) {
  const { author_id, message_id, channel, admin_id, reason, at_ms } = hidden;
  const undo = () =>
    message_id
      ? call("SetChatMessageHidden", { message_id, hidden: false })
      : call("SetChatAuthorHidden", { id: author_id, hidden: false });
  return (
    <li>
      <div class="grow">
        <p>
          {channel ? `A message in ${gameName(channel)} by ` : "Everything by "}
          <strong>
            <bdi>{nameInChat(author_id)}</bdi>
          </strong>
        </p>
        {message_id && texts && (
          <blockquote class="chat-quote">
            <bdi>{texts.get(message_id) ?? <span class="quiet">No relay has its text right now.</span>}</bdi>
          </blockquote>
        )}
        <p class="fine">
          {localTime(at_ms)} · hidden by <PlayerName id={admin_id} /> · {reason ? <q>{reason}</q> : "no reason given"}
        </p>
      </div>
      <ActionButton look="small" action={undo}>
        Show again
      </ActionButton>
    </li>
  );
}
