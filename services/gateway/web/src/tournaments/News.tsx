import type { ComponentChildren } from "preact";
import { useNow } from "../api/time";
import { Icon, type IconName } from "../ui/Icon";
import { Countdown } from "../ui/time";
import type { Planned } from "./data";
import { Podium } from "./Podium";

/** What has happened to the tournament as a whole, or what it waits for. */
export function News({ tournament }: { tournament: Planned }) {
  const now = useNow(1000);
  const { status, ending_reason: reason, champions } = tournament;
  if (status === "draft") return <Note icon="letter">This is a draft. Only those who run it can see it.</Note>;
  if (status === "drawing") {
    return (
      <Note icon="block">
        <strong>Sign-up has closed, and a Bitcoin block will make the draw.</strong> {tournament.draw_waits_for}
      </Note>
    );
  }
  if (status === "cancelled" || status === "called-off") {
    return (
      <Note icon="alert" tone="negative">
        <strong>This tournament was {status.replace("-", " ")}.</strong> <bdi>{reason}</bdi>
      </Note>
    );
  }
  if (status === "finished" && champions.length > 0) return <Podium tournament={tournament} />;
  if (status !== "running") return null;
  if (tournament.paused) {
    return (
      <Note icon="clock" tone="accent">
        <strong>A director has paused the tournament.</strong> Deadlines stand still, and no match starts.
      </Note>
    );
  }
  if (tournament.awaits_start) return <Note icon="clock">The draw is made. Round 1 waits for a director's Start.</Note>;
  if (now < tournament.starts_ms) {
    return (
      <Note icon="clock">
        The draw is made. Play starts in <Countdown to={tournament.starts_ms} />.
      </Note>
    );
  }
  return null;
}

function Note({ icon, tone = "", children }: { icon: IconName; tone?: string; children: ComponentChildren }) {
  return (
    <div class={`banner tournament-note ${tone}`}>
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}
