import "./rated.css";
import type { ComponentChildren } from "preact";
import { myId } from "../account/session";
import type { Invite, Problem } from "../api/generated";
import { isPassing } from "../api/problem";
import { modeName } from "../app/league";
import { counted, localTime, sats } from "../lib/format";
import { useOwnTrust } from "../trust/useOwnTrust";
import { Explanation, RuleLink } from "../ui/states";
import { type ModeOutlook, useOutlooks } from "./useOutlooks";

interface Props {
  game: string;
  modes: string[];
  opponentId?: string;
  /** Small print with no box, for a bar or a list. */
  plain?: boolean;
  /** What the sentences call the game. */
  subject?: "game" | "rematch";
}

/** What a rated game would come to, said before it: refused, casual after all, or what a win would mine. */
export function RatedOutlook(props: Props) {
  if (myId.value) return <OwnOutlook key={myId.value} {...props} />;
  return (
    <Note plain={props.plain}>
      During a season, rated play needs a Trusted account. <RuleLink rule="trust.gate" />
    </Note>
  );
}

/** Nothing unless the invite is rated. */
export function InviteOutlook({ invite, plain }: { invite: Invite; plain?: boolean }) {
  if (!invite.rated) return null;
  const opponentId = (invite.by === myId.value ? invite.to : invite.by) ?? undefined;
  const subject = invite.rematch_of ? "rematch" : "game";
  return <RatedOutlook game={invite.game} modes={[invite.mode]} {...{ opponentId, plain, subject }} />;
}

function Note({ plain, tone = "", children }: { plain?: boolean; tone?: string; children?: ComponentChildren }) {
  return <span class={plain ? "outlook" : `outlook boxed ${tone}`}>{children}</span>;
}

function OwnOutlook({ game, modes, opponentId, plain, subject = "game" }: Props) {
  const { outlooks, problem } = useOutlooks(game, modes, opponentId);
  if (problem) {
    return (
      <Note plain={plain} tone="negative">
        {isPassing(problem) ? "Rated play is unavailable at the moment. Casual games go on." : problem.detail}
      </Note>
    );
  }
  const first = outlooks?.[0];
  if (!first) return <Note plain={plain}>Looking up what a win would mine…</Note>;
  if (first.refusal) {
    return (
      <Note plain={plain} tone="negative">
        <Explanation problem={first.refusal} />
        {first.refusal.rule === "trust.gate" && <OwnTrustLink />}
      </Note>
    );
  }
  if (first.casual) {
    return (
      <Note plain={plain} tone="accent">
        <strong>This {subject} will be casual.</strong> <Explanation problem={first.casual} />
      </Note>
    );
  }
  const opening = subject === "rematch" ? "Winning a rematch" : "A win";
  const where = (some: ModeOutlook[]) =>
    some.length < modes.length ? ` in ${some.map(({ mode }) => modeName(game, mode)).join(" or ")}` : "";
  const mining = outlooks.filter((each) => !each.no_block);
  const obstacles = new Map(outlooks.flatMap(({ no_block }) => (no_block ? [[no_block.detail, no_block]] : [])));
  const minMoves = mining[0]?.min_moves ?? 0;
  return (
    <Note plain={plain}>
      {mining.length > 0 && (
        <span>
          {opening} mines {mining.map((each) => `${sats(each.reward_sats)}${where([each])}`).join(" or ")}
          {minMoves > 1 && `, if the game reaches ${counted(minMoves, "move")}`}.{" "}
        </span>
      )}
      {[...obstacles].map(([detail, why]) => (
        <span key={detail}>
          <strong>
            {opening}
            {where(outlooks.filter((each) => each.no_block?.detail === detail))} would mine nothing.
          </strong>{" "}
          <Obstacle why={why} />{" "}
        </span>
      ))}
    </Note>
  );
}

function Obstacle({ why }: { why: Problem }) {
  return (
    <>
      {why.detail} {why.until_ms != null && `Mining reopens on ${localTime(why.until_ms)}. `}
      {why.rule && <RuleLink rule={why.rule} />}
    </>
  );
}

/** The breakdown helps only if it is the reader who lacks trust. */
function OwnTrustLink() {
  if (useOwnTrust().data?.trusted !== false) return null;
  return (
    <>
      {" · "}
      <a href="/trust">See how your trust adds up</a>
    </>
  );
}
