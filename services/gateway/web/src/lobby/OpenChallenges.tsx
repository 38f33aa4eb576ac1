import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { isOffered } from "../app/league";
import { acceptInvite, describeInvite, openChallenge } from "../invites/actions";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Loaded } from "../ui/states";

export function OpenChallenges({ game }: { game: string }) {
  const answer = useQuery("ListPostedInvites", { page_size: 10 }, ["lobby", "invites"]);
  return (
    <section class="card stack open-challenges" aria-labelledby="open-challenges">
      <h2 id="open-challenges">Open challenges</h2>
      <Loaded answer={answer}>
        {({ items }) => {
          const invites = items.filter((invite) => isOffered(invite.game));
          if (invites.length === 0) return <p class="quiet">None right now. Post one, or send a friend a link.</p>;
          return (
            <ul class="list">
              {invites.map((invite) => (
                <li key={invite.id}>
                  <div class="grow">
                    <PlayerLink id={invite.by} />
                    <p class="fine">{describeInvite(invite)}</p>
                  </div>
                  {invite.by === myId.value ? (
                    <a class="button small" href={`/invite/${invite.id}`}>
                      Share
                    </a>
                  ) : invite.rated ? (
                    // Its page says what is at stake before anything is accepted.
                    <a class="button small primary" href={`/invite/${invite.id}`}>
                      View
                    </a>
                  ) : (
                    <ActionButton look="small primary" action={() => acceptInvite(invite)}>
                      Accept
                    </ActionButton>
                  )}
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
      <ActionButton icon="link" action={() => openChallenge({ game })}>
        Create a challenge
      </ActionButton>
    </section>
  );
}
