import { useState } from "preact/hooks";
import { myInvites } from "../activity/activity";
import { call } from "../api/http";
import { offeredGames, timeControl } from "../app/league";
import { navigate } from "../app/router";
import { PlayerLink } from "../players/PlayerName";
import { PlayerSearch } from "../players/PlayerSearch";
import { preferredKind } from "../rated/kind";
import { RatedOutlook } from "../rated/RatedOutlook";
import { IconButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Choice, Form } from "../ui/forms";
import { Empty } from "../ui/states";
import { toast } from "../ui/toasts";
import { type ChallengeDraft, challengeRequest } from "./actions";

const KINDS = [
  ["casual", "Casual"],
  ["rated", "Rated"],
  ["friendly", "Friendly"],
] as const;

const STAKES = {
  casual: "The result moves your casual rating.",
  rated: "A rated result moves your season rating.",
  friendly: "The result moves no rating.",
};

const AUDIENCES = [
  ["anyone", "Anyone"],
  ["player", "A player"],
] as const;

function close() {
  challengeRequest.value = null;
}

export function ChallengeDialog({ draft }: { draft: ChallengeDraft }) {
  const [gameId, setGameId] = useState(draft.game);
  const [modeId, setModeId] = useState(draft.mode);
  const [chosenKind, setKind] = useState<keyof typeof STAKES>(
    draft.kind ?? (preferredKind.value === "rated" ? "rated" : "casual"),
  );
  const [audience, setAudience] = useState<"anyone" | "player">(draft.to ? "player" : "anyone");
  const [opponent, setOpponent] = useState(draft.to);
  const [posted, setPosted] = useState(draft.posted ?? false);
  const games = offeredGames.value ?? [];
  const game = games.find((each) => each.id === gameId) ?? games[0];
  const mode = game?.modes.find((each) => each.id === modeId) ?? game?.modes[0];
  const kind = game?.permanent_ladder ? "casual" : chosenKind;
  const open = audience === "anyone";

  function chooseGame(id: string) {
    setGameId(id);
    // Correspondence has another name in chess, and stays chosen all the same.
    const modes = games.find((each) => each.id === id)?.modes;
    if (modeId && !mode?.live) setModeId(modes?.find((each) => !each.live)?.id);
  }

  async function create() {
    const invite = await call("CreateInvite", {
      ...(open ? { posted } : { to: opponent }),
      game: game?.id,
      mode: mode?.id,
      rated: kind === "rated",
      friendly: kind === "friendly",
    });
    myInvites.refresh();
    close();
    if (open) navigate(`/invite/${invite.id}`);
    else if (!invite.live) toast("Your challenge is sent.");
  }

  return (
    <Dialog title={draft.to ? "Invite to a game" : "Create a challenge"} onClose={close}>
      {game && mode ? (
        <Form
          submit={open ? "Create challenge" : mode.live ? "Send invite" : "Send challenge"}
          disabled={!open && !opponent}
          onSubmit={create}
          onCancel={close}
        >
          {!draft.to && <Choice label="Opponent" value={audience} options={AUDIENCES} onChange={setAudience} />}
          {open ? (
            <div>
              <p class="fine">You get a link and a QR code. The first to accept plays you.</p>
              <Checkbox checked={posted} onChange={setPosted}>
                Post it in the lobby too
              </Checkbox>
            </div>
          ) : opponent ? (
            <div class="row spread">
              <PlayerLink id={opponent} />
              {!draft.to && (
                <IconButton icon="close" label="Choose another player" onClick={() => setOpponent(undefined)} />
              )}
            </div>
          ) : (
            <PlayerSearch label="Their name" others onPick={setOpponent} />
          )}
          {games.length > 1 && (
            <Choice
              label="Game"
              value={game.id}
              options={games.map((each) => [each.id, each.name])}
              onChange={chooseGame}
            />
          )}
          {!game.real_time && (
            <Choice
              label="Time"
              value={mode.id}
              options={game.modes.map((each) => [each.id, each.live ? `${each.name} ${timeControl(each)}` : each.name])}
              onChange={setModeId}
            />
          )}
          {!game.permanent_ladder && <Choice label="Kind" value={kind} options={KINDS} onChange={setKind} />}
          <p class="fine">
            {!mode.live && `You each have ${timeControl(mode)}. `}
            {game.permanent_ladder ? "The result moves your rating on its permanent ladder." : STAKES[kind]}
            {game.by_invite && !open && " They must be looking to play."}
          </p>
          {kind === "rated" && (
            <RatedOutlook game={game.id} modes={[mode.id]} opponentId={open ? undefined : opponent} />
          )}
        </Form>
      ) : (
        <Empty icon="board" title="No game is on offer" />
      )}
    </Dialog>
  );
}
