import { useState } from "preact/hooks";
import type { Season } from "../api/generated";
import { call } from "../api/http";
import { Field, Form } from "../ui/forms";
import { toast } from "../ui/toasts";
import { inWords } from "./faults";

/** The name is all that can change once a season has ended. */
export function Rename({ season, show }: { season: Season; show(saved: Season): void }) {
  const [name, setName] = useState(season.name);
  async function save() {
    show(await call("ChangeSeason", { season: String(season.number), name }).catch(inWords));
    toast("The name is saved.");
  }
  return (
    <section class="card">
      <Form submit="Rename" disabled={name === season.name} onSubmit={save}>
        <Field label="Name" value={name} onInput={setName} required />
      </Form>
    </section>
  );
}
