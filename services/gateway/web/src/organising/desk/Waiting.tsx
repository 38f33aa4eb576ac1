import "../../rooms/room.css";
import "../../disputes/disputes.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DeskItem } from "../../api/generated";
import { call } from "../../api/http";
import { socket } from "../../api/socket";
import { useAction } from "../../api/useAction";
import { Claims } from "../../disputes/Claims";
import { PlayerName } from "../../players/PlayerName";
import { RoomLog } from "../../rooms/RoomLog";
import { disputeCause } from "../../rooms/wording";
import { seedName } from "../../tournaments/EntryName";
import { gameHref } from "../../tournaments/pairing";
import { Paged } from "../../ui/Paged";
import { Refusal } from "../../ui/states";
import { Ago } from "../../ui/time";
import { Ask } from "../Ask";
import { Section } from "../Section";
import type { Desking } from "./desking";
import { ResultDialog } from "./ResultDialog";
import { isHeat, slotName } from "./results";

const KINDS: Record<string, string> = {
  dispute: "Dispute",
  call: "Call for a director",
  voided: "Voided match",
  refused: "Could not start",
  report: "Report to confirm",
  unreported: "No report",
  times: "Times to look at",
};

export function Waiting(desking: Desking) {
  const { items } = desking.desk;
  const beside = <span class="fine">{items.length > 0 ? "Longest wait first" : "Nothing needs a ruling"}</span>;
  return (
    <Section title={items.length > 0 ? `Waiting for you (${items.length})` : "Waiting for you"} beside={beside}>
      {items.length > 0 && (
        <Paged items={items} size={10}>
          {(shown) => shown.map((item) => <Item key={item.id} item={item} {...desking} />)}
        </Paged>
      )}
    </Section>
  );
}

function Item({ item, ...desking }: Desking & { item: DeskItem }) {
  const { tournament, seeds } = desking;
  const { kind, pairing, room, text, by } = item;
  const [ruling, setRuling] = useState(false);
  const { problem, run } = useAction();
  // Statements and evidence that are added later are hinted on the match, not on the tournament.
  const refresh = useRef(desking.refresh);
  refresh.current = desking.refresh;
  const roomId = room?.id;
  useEffect(() => (roomId ? socket.subscribe(`match:${roomId}`, () => refresh.current()) : undefined), [roomId]);
  const game = pairing?.games.find(({ number }) => number === item.number);
  const slot = pairing && game && { pairing, game };
  const title = slot ? slotName(slot) : (pairing?.name ?? "");
  const href = gameHref(game);
  const dismissible = kind === "dispute" ? game?.status === "finished" : ["call", "voided", "times"].includes(kind);
  const dismiss = (reason: string) =>
    call("DismissDeskItem", { id: tournament.id, item_id: item.id, reason }).then(desking.refresh);
  return (
    <article class="desk-item stack">
      <div>
        <h3 class="row">
          <span class="badge accent">{KINDS[kind] ?? kind}</span> {title}
        </h3>
        <p class="quiet">
          {slot &&
            pairing.stage !== "board" &&
            `${game.seeds.map((seed) => seedName(seeds, seed)).join(isHeat(slot) ? ", " : " v ")} · `}
          <Ago ms={item.since_ms} />
        </p>
      </div>
      {room?.dispute && <p>{disputeCause(room)}.</p>}
      {text && (
        <figure class="statement">
          {by && (
            <figcaption>
              <PlayerName id={by} />
            </figcaption>
          )}
          <blockquote class="quoted-message" dir="auto">
            {text}
          </blockquote>
        </figure>
      )}
      {room && (room.dispute || room.reports.length > 0) && <Claims room={room} desk={tournament.id} />}
      {room && <RoomLog room={room} />}
      <div class="row">
        {!item.may_rule ? (
          <p class="fine">You are a party to it, so another director or an admin rules.</p>
        ) : kind === "report" || kind === "times" ? (
          <a class="button small primary" href={`/tournaments/${tournament.id}`}>
            {kind === "report" ? "See the report" : "See the board"}
          </a>
        ) : (
          slot && (
            <button type="button" class="button small primary" onClick={() => setRuling(true)}>
              Rule on it
            </button>
          )
        )}
        {href && (
          <a class="button small" href={href}>
            Open the match
          </a>
        )}
        {item.may_rule && kind === "refused" && (
          <button type="button" class="button small" onClick={() => run(() => dismiss(""))}>
            Try to start it again
          </button>
        )}
        {item.may_rule && dismissible && (
          <Ask label="Dismiss" reason="Reason" action={dismiss}>
            It leaves the desk, and no result changes.
          </Ask>
        )}
      </div>
      <Refusal problem={problem} />
      {ruling && slot && <ResultDialog slot={slot} onClose={() => setRuling(false)} {...desking} />}
    </article>
  );
}
