import "./profile.css";
import { useEffect } from "preact/hooks";
import { isAdmin, myId } from "../account/session";
import type { Player } from "../api/generated";
import { useQuery } from "../api/query";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { PlayerClan } from "../clans/ClanLink";
import { openChallenge } from "../invites/actions";
import { capitalised, localDate } from "../lib/format";
import { Avatar } from "../players/Avatar";
import { remember } from "../players/directory";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/states";
import { BannerFrame } from "./BannerFrame";
import { Club } from "./Career";
import { Parts } from "./parts";
import { useCareer } from "./useCareer";

export function ProfilePage({ id }: { id: string }) {
  const answer = useQuery("GetPlayer", { id }, [`player:${id}`, "profile"]);
  useEffect(() => answer.data && remember(answer.data), [answer.data]);
  if ([400, 404, 422].includes(answer.problem?.status ?? 0)) return <NotFound what="player" />;
  return (
    <div class="page medium">
      <Loaded answer={answer}>
        {(player) => (
          <>
            <Heading key={player.id} player={player} />
            <Parts place="section" player={player} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Heading({ player }: { player: Player }) {
  useTitle(player.name);
  const career = useCareer(player.id).data;
  const avatar = <Avatar id={player.id} player={player} large />;
  return (
    <div class="profile-heading">
      {career?.frame && !player.deleted ? <BannerFrame>{avatar}</BannerFrame> : avatar}
      <div class="profile-name">
        <h1>
          <bdi>{player.name}</bdi>
        </h1>
        <div class="row">
          {player.online && <span class="badge positive">Online</span>}
          {player.roles.map((role) => (
            <span key={role} class="badge accent">
              {capitalised(role)}
            </span>
          ))}
          {!player.deleted && <Parts place="badge" player={player} />}
          {!player.deleted && <span class="fine">Joined {localDate(player.joined_ms)}</span>}
        </div>
        {!player.deleted && (
          <div class="row profile-ties">
            <PlayerClan playerId={player.id} live />
            <Club career={career} />
          </div>
        )}
        {!player.deleted && <Parts place="line" player={player} />}
      </div>
      <div class="row profile-actions">
        {player.id === myId.value ? (
          <a class="button" href="/settings">
            <Icon name="settings" />
            Settings
          </a>
        ) : (
          !player.deleted && (
            <ActionButton look="primary" icon="swords" action={() => openChallenge({ to: player.id })}>
              Invite to a game
            </ActionButton>
          )
        )}
        {!player.deleted && <Parts place="action" player={player} />}
        {isAdmin.value && !player.deleted && (
          <a class="button" href={`/admin/players/${player.id}`}>
            <Icon name="shield" />
            Manage
          </a>
        )}
      </div>
    </div>
  );
}
