import { useState } from "preact/hooks";
import type { NextMatch } from "../api/generated";
import { call } from "../api/http";
import { refusal } from "../api/problem";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";
import { TextArea } from "../ui/TextArea";
import { toast } from "../ui/toasts";

interface CallProps {
  /** One of the viewer's open games, or the id of its match. */
  about: NextMatch | string;
  /** A cup has no director. */
  cup: boolean;
}

export function CallDirector({ about, cup }: CallProps) {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState("");
  const close = () => setOpen(false);
  const name = cup ? "Call an admin" : "Call the director";
  async function send() {
    const next = typeof about === "string" ? await ofMatch(about) : about;
    if (!next?.pairing || !next.open_game) throw refusal("This game is no longer open in its tournament.");
    const game = { id: next.tournament_id, pairing_id: next.pairing.id, number: next.open_game.number };
    await call("CallDirector", { ...game, text });
    close();
    setText("");
    toast("Your call has been passed on.");
  }
  return (
    <>
      <button type="button" class={typeof about === "string" ? "button small" : "button"} onClick={() => setOpen(true)}>
        {name}
      </button>
      {open && (
        <Dialog title={name} onClose={close}>
          <Form submit="Send" onSubmit={send} onCancel={close}>
            <TextArea
              label="What needs a ruling?"
              hint="Your opponent does not see this. Clocks and deadlines keep running."
              rows={4}
              required
              value={text}
              onInput={setText}
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}

async function ofMatch(matchId: string): Promise<NextMatch | undefined> {
  const { items } = await call("ListMyNextMatches", { page_size: 200 });
  return items.find(({ open_game }) => open_game?.match_id === matchId);
}
