import { myId } from "../account/session";
import type { ChatPoll } from "../api/generated";
import { useNow } from "../api/time";
import { useAction } from "../api/useAction";
import { countdown, counted } from "../lib/format";
import { toggled } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/states";
import { setbacks, type Terms } from "./outbox";
import { nameInChat } from "./people";
import { useBallots, vote } from "./polling";
import { tidied } from "./text";

interface PollCardProps {
  poll: ChatPoll;
  terms: Terms;
  mayVote: boolean;
  onChoose(poll: ChatPoll): void;
}

export function PollCard({ poll, terms, mayVote, onChoose }: PollCardProps) {
  const ballots = useBallots(poll, terms);
  const action = useAction();
  useNow(poll.voters === null ? 1000 : null);
  // Polls keep real time, not the league's.
  const leftMs = poll.voters === null ? poll.closes_ms - Date.now() : 0;
  const { votes, voters } =
    poll.voters === null ? ballots.tally() : { votes: poll.options.map((each) => each.votes), voters: poll.voters };
  const ballot = ballots.byVoter.value.get(myId.value ?? "");
  const mine = ballot?.choices ?? [];
  const choose = (id: string) => {
    const choices = poll.multiple_choice ? toggled(mine, id, !mine.includes(id)) : [id];
    if (!action.busy) void action.run(() => vote(poll, ballots, choices, terms));
  };
  const state = leftMs > 0 ? `${countdown(leftMs)} left` : poll.voters === null ? "Closed, being counted" : "Final";
  return (
    <article class="card poll stack">
      <h3>
        <bdi>{tidied(poll.question)}</bdi>
      </h3>
      <div class="poll-options">
        {poll.options.map(({ id, label }, index) => (
          <button
            key={id}
            type="button"
            class="poll-option"
            style={{ "--share": `${(100 * (votes[index] ?? 0)) / Math.max(voters, 1)}%` }}
            aria-pressed={mine.includes(id)}
            disabled={!mayVote || leftMs <= 0}
            onClick={() => choose(id)}
          >
            <bdi class="grow">{tidied(label)}</bdi>
            {mine.includes(id) && <Icon name="check" />}
            <span class="digits">{votes[index]}</span>
          </button>
        ))}
      </div>
      <Refusal problem={action.problem} />
      {ballot && ballot.id in setbacks.value && <p class="fine bad">No relay has taken your vote yet. Trying again.</p>}
      <p class="fine digits">
        <button type="button" class="chat-link" aria-haspopup="dialog" onClick={() => onChoose(poll)}>
          <bdi>{nameInChat(poll.author_id)}</bdi>
        </button>{" "}
        · {counted(voters, "voter")} · {poll.multiple_choice && "Several answers · "}
        {state}
      </p>
    </article>
  );
}
