import { useEffect, useState } from "preact/hooks";
import { account, isBarred, me } from "../account/session";
import type { ChatChannel, ChatPoll } from "../api/generated";
import { useQuery } from "../api/query";
import { hasSigner } from "../sign-in/signIn";
import { Pager, usePaging } from "../ui/paging";
import { Loaded, RuleLink } from "../ui/states";
import { LineDialog } from "./LineDialog";
import { NewPoll } from "./NewPoll";
import type { Terms } from "./outbox";
import { PollCard } from "./PollCard";
import { isEntitled } from "./people";
import { useOtherClientsPolls } from "./polling";
import { tidied } from "./text";
import type { Mutes } from "./useShownLines";

/** Each open one holds a subscription, of which relays allow about twenty. */
const PAGE_SIZE = 5;

export function Polls({ channel, terms, mutes }: { channel: ChatChannel; terms: Terms; mutes: Mutes }) {
  const [asking, setAsking] = useState(false);
  const [chosen, setChosen] = useState<ChatPoll | null>(null);
  const paging = usePaging();
  const request = { channel: channel.name, page_size: PAGE_SIZE, page_token: paging.token };
  const answer = useQuery("ListChatPolls", request, ["chat"]);
  const mayTakePart = isEntitled(me.value) && hasSigner() && !isBarred.value;
  // The first result may have come since the account was read.
  useEffect(() => account.refresh(), []);
  useOtherClientsPolls(channel, answer.data?.items, terms);
  return (
    <section class="polls stack" aria-label="Polls">
      <div class="row spread">
        <h2>Polls</h2>
        {mayTakePart && (
          <button type="button" class="button small" onClick={() => setAsking(true)}>
            New poll
          </button>
        )}
      </div>
      {!isEntitled(me.value) && (
        <p class="fine">
          Members, and players who have finished a game here, can ask and vote. <RuleLink rule="chat.polls" />
        </p>
      )}
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <p class="quiet">No polls yet.</p>}
            {items
              .filter((poll) => mutes.ids && !mutes.ids.includes(poll.author_id))
              .map((poll) => (
                <PollCard key={poll.id} poll={poll} terms={terms} mayVote={mayTakePart} onChoose={setChosen} />
              ))}
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
      {asking && <NewPoll channel={channel} terms={terms} onClose={() => setAsking(false)} />}
      {chosen && (
        <LineDialog
          line={{ id: chosen.id, author: chosen.author_id, text: tidied(chosen.question), writtenMs: chosen.opened_ms }}
          channel={channel.name}
          mutes={mutes}
          onClose={() => setChosen(null)}
        />
      )}
    </section>
  );
}
