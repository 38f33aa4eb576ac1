import type { Rating } from "../api/generated";

export function RecordBar({ rating: { wins, draws, losses } }: { rating: Rating }) {
  return (
    <span class="record" role="img" aria-label={`${wins} won, ${draws} drawn, ${losses} lost`}>
      <span class="record-bar">
        {wins > 0 && <span class="record-wins" style={{ flexGrow: wins }} />}
        {draws > 0 && <span class="record-draws" style={{ flexGrow: draws }} />}
        {losses > 0 && <span class="record-losses" style={{ flexGrow: losses }} />}
      </span>
      <span class="fine digits">
        {wins} · {draws} · {losses}
      </span>
    </span>
  );
}
