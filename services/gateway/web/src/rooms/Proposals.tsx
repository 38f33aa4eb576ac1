// Moving, cancelling, ending and restarting, which take both sides.
import { useState } from "preact/hooks";
import { refusal } from "../api/problem";
import { leagueNow } from "../api/time";
import { readWallClock, wallClock, wallClockHint } from "../board/wallClock";
import { countdown } from "../lib/format";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { RuleLink } from "../ui/states";
import type { Controls, DialogProps } from "./controls";
import { Worded } from "./names";
import { named, proposed } from "./wording";

export function ProposalAnswers({ room: { proposal, my_side, actions }, act, size }: Controls & { size: string }) {
  if (!proposal || !actions.includes(proposal.kind)) return null;
  const { kind, side, start_ms, game_number, restart_number } = proposal;
  const agree = () =>
    kind === "restart" ? act("RestartGame", { game_number, restart_number }) : act("ProposeInRoom", { kind, start_ms });
  return (
    <>
      {side !== my_side && (
        <ActionButton look={`primary ${size}`} action={agree}>
          Agree to {kind}
        </ActionButton>
      )}
      <ActionButton look={size} action={() => act("DropRoomProposal", {})}>
        {side === my_side ? "Withdraw" : "Decline"}
      </ActionButton>
    </>
  );
}

export function ProposalBanner(controls: Controls) {
  const { room } = controls;
  if (!room.proposal) return null;
  const { side } = room.proposal;
  const asks = side === room.my_side ? "Your side has asked" : `${named(side)} asks`;
  return (
    <div class="banner">
      <p>
        <Worded room={room} text={`${asks} ${proposed(room.proposal)}. Nothing changes unless both sides agree.`} />
      </p>
      <div class="row">
        <ProposalAnswers {...controls} size="small" />
      </div>
    </div>
  );
}

export function MoveDialog({ room, act, onClose }: DialogProps) {
  const [typed, setTyped] = useState(wallClock(room.start_ms ?? leagueNow()));
  async function propose() {
    const start_ms = readWallClock(typed);
    if (typeof start_ms === "string") throw refusal(start_ms);
    await act("ProposeInRoom", { kind: "move", start_ms });
    onClose();
  }
  const hint = `${wallClockHint(typed)} At most ${countdown(room.terms?.move_ahead_ms ?? 0)} ahead.`;
  return (
    <Dialog title="Move the match" onClose={onClose}>
      <Form submit="Propose this time" onSubmit={propose} onCancel={onClose}>
        <Field label="New start" type="datetime-local" value={typed} onInput={setTyped} hint={hint} required />
        <p>The agreed time stands until the other side accepts this one.</p>
      </Form>
    </Dialog>
  );
}

export function CancelDialog({ act, onClose }: DialogProps) {
  return (
    <Dialog title="Cancel the match" onClose={onClose}>
      <Form
        submit="Ask to cancel"
        look="danger"
        onSubmit={() => act("ProposeInRoom", { kind: "cancel" }).then(onClose)}
      >
        <p>If the other side agrees, the match counts for nothing. Until then it stands, and so do its deadlines.</p>
      </Form>
    </Dialog>
  );
}

export function EndDialog({ act, onClose }: DialogProps) {
  return (
    <Dialog title="Vote to end the match" onClose={onClose}>
      <Form
        submit="Vote to end"
        onSubmit={() => act("ProposeInRoom", { kind: "end" }).then(onClose)}
        onCancel={onClose}
      >
        <p>
          This is for a drawn or deadlocked game. If the other side agrees, it ends, and in most formats a lot picks the
          winner. <RuleLink rule="vote.end" />
        </p>
      </Form>
    </Dialog>
  );
}
