import { useEffect } from "preact/hooks";
import { myId } from "../account/session";
import type { Room } from "../api/generated";
import { call } from "../api/http";
import { useNow } from "../api/time";
import { navigate } from "../app/router";
import { ActionButton } from "../ui/buttons";
import { Countdown } from "../ui/time";
import { acceptInvite, dropInvite } from "./DuelsInBar";
import { myDuels, shownRematchOf, thenRefresh } from "./myDuels";
import { isFrom } from "./news";

/** For the players of a casual 1v1 that has ended: its rematch while the room offers one, and a way to the next. */
export function Rematch({ room }: { room: Room }) {
  if (room.format !== "duel" || room.stage !== "ended" || room.my_side === null) return null;
  return <Offer room={room} />;
}

function Offer({ room }: { room: Room }) {
  const { id, game, rematch_until_ms } = room;
  const now = useNow(1000);
  useEffect(() => {
    shownRematchOf.value = id;
    return () => {
      shownRematchOf.value = null;
    };
  }, [id]);
  const offer = myDuels.data.value?.invites.find((invite) => invite.rematch_of === id);
  const another = (
    <a class="button" href={`/duel/${game}`}>
      New opponent
    </a>
  );
  if (offer) {
    const own = isFrom(offer, myId.value);
    return (
      <div class={own ? "banner" : "banner accent"}>
        {own && <span class="spinner" />}
        <p>
          <strong role="status">{own ? "You have offered a rematch" : "Your opponent wants a rematch"}</strong> ·{" "}
          <Countdown to={offer.expires_ms} />
        </p>
        {!own && (
          <ActionButton look="primary" action={() => acceptInvite(offer)}>
            Accept the rematch
          </ActionButton>
        )}
        <ActionButton action={() => dropInvite(offer)}>{own ? "Withdraw" : "Decline"}</ActionButton>
      </div>
    );
  }
  if (!rematch_until_ms || now >= rematch_until_ms) return <div class="row">{another}</div>;
  return (
    <div class="row">
      <ActionButton look="primary" icon="repeat" action={() => offerRematch(id)}>
        Rematch
      </ActionButton>
      {another}
      <span class="fine">
        A rematch is open for <Countdown to={rematch_until_ms} />
      </span>
    </div>
  );
}

async function offerRematch(id: string): Promise<void> {
  const { ready_check_id } = await thenRefresh(call("OfferRoomRematch", { id }));
  if (!ready_check_id) return;
  // A room has one rematch. If that has already begun, this leads to it.
  const { ready_check } = await call("GetMyDuels", {});
  if (ready_check?.id !== ready_check_id || ready_check.room_id) navigate(`/room/${ready_check_id}`);
}
