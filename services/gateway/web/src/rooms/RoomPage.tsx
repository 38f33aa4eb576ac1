import "./room.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { identifying, myId } from "../account/session";
import type { Room } from "../api/generated";
import { type Answer, useQuery } from "../api/query";
import { describeMode } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { DisputeDialog } from "../disputes/DisputeDialog";
import { OwnCase } from "../disputes/OwnCase";
import { RulingForm } from "../disputes/RulingForm";
import { localTime } from "../lib/format";
import { tournamentOf } from "../match/kinds";
import { TournamentLine } from "../match/TournamentLine";
import { GamePicture } from "../previews/GamePicture";
import { Dialog } from "../ui/Dialog";
import { Loading, Missing } from "../ui/states";
import { actingOn, type Controls, type RoomDialog } from "./controls";
import { Games } from "./Games";
import { LobbySettings, RestartDialog } from "./LobbySettings";
import { MoreActions } from "./MoreActions";
import { shownRoomId } from "./myRooms";
import { NextCard } from "./NextCard";
import { sideText, Versus } from "./names";
import { Progress } from "./Progress";
import { CancelDialog, EndDialog, MoveDialog } from "./Proposals";
import { RoomChat } from "./RoomChat";
import { RoomLog } from "./RoomLog";
import { RatedNotice, RosterDialog } from "./Roster";
import { ScoreForm } from "./ScoreForm";
import { Sides } from "./Sides";
import { formatName } from "./wording";

export function RoomPage({ id }: { id: string }) {
  // The answer depends on who asks.
  return identifying.value ? <Loading /> : <FollowedRoom key={myId.value} id={id} />;
}

function FollowedRoom({ id }: { id: string }) {
  const answer = useQuery("GetRoom", { id }, [`match:${id}`, "room", "result"]);
  useLayoutEffect(() => {
    shownRoomId.value = id;
    return () => {
      if (shownRoomId.peek() === id) shownRoomId.value = null;
    };
  }, [id]);
  if (answer.data) return <WholeRoom room={answer.data} answer={answer} />;
  if (answer.problem?.status === 404) return <NotFound what="match room" />;
  return (
    <div class="page narrow">
      <Missing problem={answer.problem} />
    </div>
  );
}

function WholeRoom({ room, answer }: { room: Room; answer: Answer<Room> }) {
  useTitle(`${sideText(room, 0)} v ${sideText(room, 1)}`);
  // Held here, so that a form outlives the stage in which it was opened.
  const [dialog, open] = useState<RoomDialog | null>(null);
  const controls: Controls = { room, act: actingOn(room.id, answer), open };
  const tournamentId = tournamentOf(room);
  const form = { ...controls, onClose: () => open(null) };
  return (
    <div class="page room">
      <div class="room-title">
        <GamePicture game={room.game} />
        <div class="grow">
          <h1>
            <Versus room={room} />
          </h1>
          <p class="quiet">
            {describeMode(room)} · {formatName(room)}
            {room.start_ms !== null && ` · ${localTime(room.start_ms)}`}
          </p>
        </div>
      </div>
      <NextCard {...controls} />
      <Progress room={room} />
      <div class="room-columns">
        <div class="room-main">
          {tournamentId && room.stage !== "ended" && <TournamentLine id={tournamentId} />}
          <RatedNotice room={room} />
          <Sides {...controls} />
          <Games {...controls} />
          <LobbySettings {...controls} />
          <OwnCase {...controls} />
          <MoreActions {...controls} />
          <RoomLog room={room} />
        </div>
        <RoomChat room={room} />
      </div>
      {dialog === "score" && (
        <Dialog title="Send in the result" onClose={form.onClose}>
          <ScoreForm {...form} />
        </Dialog>
      )}
      {dialog === "dispute" && <DisputeDialog {...form} />}
      {dialog === "roster" && <RosterDialog {...form} />}
      {dialog === "move" && <MoveDialog {...form} />}
      {dialog === "cancel" && <CancelDialog {...form} />}
      {dialog === "end" && <EndDialog {...form} />}
      {dialog === "restart" && <RestartDialog {...form} />}
      {dialog === "ruling" && (
        <Dialog title="Rule on this match" onClose={form.onClose}>
          <RulingForm
            room={room}
            onCancel={form.onClose}
            onRuled={() => {
              answer.refresh();
              form.onClose();
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
