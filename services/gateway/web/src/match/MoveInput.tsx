import { useRef, useState } from "preact/hooks";
import type { GameModule, PositionProps } from "../games/game";
import { useKeys } from "../lib/useKeys";

interface Props {
  game: GameModule;
  position: PositionProps;
  myTurn: boolean;
  onMove(move: string): void;
}

export function MoveInput({ game, position, myTurn, onMove }: Props) {
  const { moves } = position;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [complaint, setComplaint] = useState({ text: "", ply: 0 });
  useKeys({ "/": () => field.current?.focus() });

  function submit(event: Event) {
    event.preventDefault();
    const move = myTurn ? game.readMove(position, typed) : null;
    if (move) {
      onMove(move);
      setTyped("");
    } else if (typed) {
      setComplaint({
        text: myTurn ? `“${typed}” is not a legal move here.` : "It is not your turn.",
        ply: moves.length,
      });
      field.current?.select();
    }
  }

  return (
    <form class="move-input" onSubmit={submit}>
      <input
        ref={field}
        class="input"
        aria-label="Type a move"
        placeholder={`Type a move: ${game.moveExamples}`}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        maxLength={40}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
      <p class="fine bad" role="alert">
        {complaint.ply === moves.length && complaint.text}
      </p>
    </form>
  );
}
