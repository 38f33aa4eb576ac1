import { useRef, useState } from "preact/hooks";
import type { FeaturedMatch, Season } from "../api/generated";
import { call } from "../api/http";
import { problemOf, refusal } from "../api/problem";
import { describeMode, offeredGames } from "../app/league";
import { DAY, localTime } from "../lib/format";
import { Field, Form, Select } from "../ui/forms";
import { toast } from "../ui/toasts";
import { Confirm } from "./Confirm";
import type { Fault } from "./draft";
import { faultIn, focusFault, inWords, LABELS } from "./faults";
import { PlayerPicker } from "./PlayerPicker";
import type { RaceProps } from "./RaceDesk";
import { readWallClock, wallClock, wallClockHint } from "./wallClock";

const WEEK = 7 * DAY;

export function FeaturedForm({ race, show, season, slot }: RaceProps & { season: Season; slot: "halfway" | "finish" }) {
  const saved = race.featured.find((match) => match.slot === slot);
  const ladders = (offeredGames.value ?? [])
    .filter((game) => !game.permanent_ladder)
    .flatMap((game) =>
      game.modes.map((mode) => [`${game.id} ${mode.id}`, describeMode({ game: game.id, mode: mode.id })] as const),
    );
  const base = {
    first: saved?.player_ids[0] ?? "",
    second: saved?.player_ids[1] ?? "",
    ladder: saved ? `${saved.game} ${saved.mode}` : (ladders[0]?.[0] ?? ""),
    at_ms: saved ? wallClock(saved.at_ms) : "",
    stream_url: saved?.stream_url ?? "",
  };
  const [edits, setEdits] = useState<Partial<typeof base>>({});
  const [fault, setFault] = useState<Fault | null>(null);
  const card = useRef<HTMLElement>(null);
  const draft = { ...base, ...edits };
  const edit = (field: keyof typeof base) => (value: string) => {
    setEdits((earlier) => ({ ...earlier, [field]: value }));
    setFault(null);
  };
  const bind = (field: "at_ms" | "stream_url") => ({
    label: LABELS[field],
    value: draft[field],
    onInput: edit(field),
    error: fault?.field === field ? fault.text : undefined,
  });
  const title = slot === "halfway" ? "The halfway match" : "The championship match";
  const week = slot === "halfway" ? race.halfway_week : race.last_week;
  const fromMs = season.starts_ms + (week - 1) * WEEK;

  async function store(match: FeaturedMatch, reason = "") {
    show(await call("ChangeRace", { season: String(race.season), featured: [match], reason }));
    setEdits({});
  }

  function refuse(found: Fault) {
    setFault(found);
    focusFault(card.current);
  }

  async function save() {
    if (!draft.first || !draft.second) throw refusal("Choose both players: type a name, and pick it from those found.");
    const at_ms = saved && draft.at_ms === base.at_ms ? saved.at_ms : readWallClock(draft.at_ms);
    if (typeof at_ms === "string") return refuse({ field: "at_ms", text: at_ms });
    const [game = "", mode = ""] = draft.ladder.split(" ");
    const player_ids = [draft.first, draft.second];
    try {
      await store({ slot, player_ids, game, mode, at_ms, stream_url: draft.stream_url.trim(), match_id: null });
    } catch (error) {
      const found = faultIn(problemOf(error).detail);
      return found.field === "at_ms" || found.field === "stream_url" ? refuse(found) : inWords(error);
    }
    toast(`${title} is saved.`);
  }

  return (
    <section ref={card} class="card stack" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {saved && (
          <Confirm
            deed="Remove"
            title="Remove this featured match?"
            look="small danger"
            action={(reason) => store({ ...saved, player_ids: [] }, reason)}
            done={`${title} is removed.`}
          >
            It leaves the race's page. A game that was played stays.
          </Confirm>
        )}
      </div>
      <p class="fine">
        It is played in week {week}, from {localTime(fromMs)} to {localTime(fromMs + WEEK)}. Either player starts it
        from the race's page.
      </p>
      <Form submit="Save the match" disabled={Object.keys(edits).length === 0} onSubmit={save}>
        <div class="plan-fields pairs">
          <PlayerPicker label="First player" id={draft.first} onPick={edit("first")} />
          <PlayerPicker label="Second player" id={draft.second} onPick={edit("second")} />
          <Select label="Game" value={draft.ladder} options={ladders} onChange={edit("ladder")} />
          <Field type="datetime-local" hint={wallClockHint(draft.at_ms)} {...bind("at_ms")} />
        </div>
        <Field placeholder="Optional, https://…" {...bind("stream_url")} />
      </Form>
    </section>
  );
}
