import "./tmnf.css";
import { isAdmin, myId } from "../account/session";
import type { Tmnf } from "../api/generated";
import { useQuery } from "../api/query";
import { isOffered } from "../app/league";
import { useTitle } from "../app/useTitle";
import { scoreTime } from "../scores/format";
import { WeekBoard } from "../scores/WeekBoard";
import { Icon } from "../ui/Icon";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Linking } from "./Linking";
import { MyFinishes } from "./MyFinishes";
import { PastTracks } from "./PastTracks";

const TITLE = "TrackMania Nations Forever";

export function TmnfPage() {
  useTitle(TITLE);
  const answer = useQuery("GetTmnf", {}, ["ladder:tmnf:week", "terms", "server"]);
  if (!isOffered("tmnf")) {
    return (
      <div class="page">
        <Empty icon="flag" title="The league does not offer TrackMania at the moment" heading>
          <a href="/">Choose another game</a>
        </Empty>
      </div>
    );
  }
  return (
    <div class="page">
      <div class="row spread">
        <h1>{TITLE}</h1>
        <p class="row tmnf-links">
          {isAdmin.value && <a href="/admin/tmnf">Servers and tracks</a>}
          <RuleLink rule="tmnf.track">Rules</RuleLink>
        </p>
      </div>
      <Loaded answer={answer}>
        {(state) => (
          <div class="tmnf-columns">
            <div class="stack">
              <WeekTrack state={state} />
              <Linking />
              {myId.value && <MyFinishes playerId={myId.value} />}
            </div>
            <div class="stack">
              <WeekBoard game="tmnf" limit={10} />
              <PastTracks />
            </div>
          </div>
        )}
      </Loaded>
    </div>
  );
}

function WeekTrack({ state: { week, online, track_loaded, joining } }: { state: Tmnf }) {
  const track = week?.track;
  return (
    <section class="card stack tmnf-track" aria-label="The week's track">
      <div class="row spread">
        <p class="fine">The week's track</p>
        <span class={`badge ${online ? "positive" : "negative"}`} role="status">
          {online ? "Server online" : "Server offline"}
        </span>
      </div>
      {track ? (
        <div>
          <h2 class="tmnf-name">
            <bdi>{track.name}</bdi>
          </h2>
          <p class="quiet">
            Time attack · author time <strong class="digits">{scoreTime(track.author_time_ms, "tmnf")}</strong>
          </p>
        </div>
      ) : (
        <Empty icon="flag" title="No track yet">
          <p>It appears here once an admin has chosen one.</p>
        </Empty>
      )}
      {track && online && !track_loaded && (
        <div class="banner accent">
          <Icon name="clock" />
          <p>The server has not loaded this track yet. Until it has, finishes do not count.</p>
        </div>
      )}
      <h3>How to join</h3>
      <p class="tmnf-joining" dir="auto">
        {joining || <span class="quiet">The admins have not said yet how to find the server.</span>}
      </p>
    </section>
  );
}
