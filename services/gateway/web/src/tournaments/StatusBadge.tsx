import type { Tournament } from "../api/generated";
import { useNow } from "../api/time";
import { statusOf } from "./status";

export function StatusBadge({ tournament }: { tournament: Tournament }) {
  const [text, tone] = statusOf(tournament, useNow(1000));
  return <span class={`badge ${tone}`}>{text}</span>;
}
