import { useState } from "preact/hooks";
import type { TmnfDesk, TmnfWeek } from "../api/generated";
import { call } from "../api/http";
import { localTime } from "../lib/format";
import { scoreTime } from "../scores/format";
import { ActionButton } from "../ui/buttons";
import { Select } from "../ui/forms";
import { Empty, RuleLink } from "../ui/states";

export function TrackPlan({ desk, onChange }: { desk: TmnfDesk; onChange(): void }) {
  const [picked, setPicked] = useState("");
  const [current, ...coming] = desk.weeks;
  const queue = coming.map(({ track }) => track?.uid ?? "");
  const uid = (desk.tracks.find((each) => each.uid === picked) ?? desk.tracks[0])?.uid;
  const setQueue = (uids: string[]) =>
    call("SetTrackQueue", { uids, queue_version: desk.queue_version }).finally(onChange);
  const without = (index: number) => queue.filter((_, each) => each !== index);
  const earlier = (index: number) => [
    ...queue.slice(0, index - 1),
    queue[index] ?? "",
    ...without(index).slice(index - 1),
  ];
  return (
    <section class="card stack" aria-labelledby="tracks">
      <h2 id="tracks">Tracks</h2>
      <p class="fine">
        Each week takes the next track at its start. With none queued, the last one stays.{" "}
        <RuleLink rule="tmnf.rotation" />
      </p>
      <ol class="list tmnf-list">
        {current && (
          <li>
            <Planned week={current} desk={desk} when="This week" />
            {desk.track_fixed && <span class="badge">Has times</span>}
          </li>
        )}
        {coming.map((week, index) => (
          <li key={week.id}>
            <Planned week={week} desk={desk} when={`From ${localTime(week.starts_ms)}`} />
            {index > 0 && (
              <ActionButton look="small" label={`Earlier: ${week.track?.name}`} action={() => setQueue(earlier(index))}>
                Earlier
              </ActionButton>
            )}
            <ActionButton look="small" label={`Remove ${week.track?.name}`} action={() => setQueue(without(index))}>
              Remove
            </ActionButton>
          </li>
        ))}
      </ol>
      {uid ? (
        <>
          <Select
            label="A track from the server's list"
            value={uid}
            options={desk.tracks.map((each) => [each.uid, `${each.name} (${scoreTime(each.author_time_ms, "tmnf")})`])}
            onChange={setPicked}
          />
          <div class="row end">
            {!desk.track_fixed && (
              <ActionButton
                look={current?.track ? "" : "primary"}
                disabled={uid === current?.track?.uid}
                action={() => call("SetWeekTrack", { uid }).finally(onChange)}
              >
                Use this week
              </ActionButton>
            )}
            <ActionButton look={current?.track ? "primary" : ""} action={() => setQueue([...queue, uid])}>
              Add to the queue
            </ActionButton>
          </div>
        </>
      ) : (
        <Empty icon="flag" title="No tracks to choose from">
          <p>They appear once a bridge has reported its server's list.</p>
        </Empty>
      )}
    </section>
  );
}

function Planned({ week: { track }, desk, when }: { week: TmnfWeek; desk: TmnfDesk; when: string }) {
  return (
    <div class="grow">
      {track ? (
        <strong>
          <bdi>{track.name}</bdi>
        </strong>
      ) : (
        <span class="quiet">No track yet</span>
      )}
      <p class="fine">
        {when}
        {track && ` · author time ${scoreTime(track.author_time_ms, "tmnf")}`}
      </p>
      {track && !desk.tracks.some(({ uid }) => uid === track.uid) && (
        <p class="fine bad">No server lists this track, so it cannot be loaded.</p>
      )}
    </div>
  );
}
