import type { ComponentChildren } from "preact";
import type { Problem } from "../api/generated";
import { isPassing } from "../api/problem";
import type { Answer } from "../api/query";
import { Icon, type IconName } from "./Icon";
import { Until } from "./time";

export function Loading() {
  return (
    <div class="loading" role="status" aria-label="Loading">
      <span class="spinner" />
    </div>
  );
}

/** With `heading`, it is all that its page has to show. */
export function Empty(props: { icon: IconName; title: string; heading?: boolean; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      {props.heading ? <h1>{props.title}</h1> : <strong>{props.title}</strong>}
      {props.children}
    </div>
  );
}

export function RuleLink({ rule, children = "Read the rule" }: { rule: string; children?: ComponentChildren }) {
  return <a href={`/rules#${rule}`}>{children}</a>;
}

/** Why, until when, and by which rule. */
export function Explanation({ problem }: { problem: Problem }) {
  return (
    <>
      {problem.detail}{" "}
      {problem.until_ms != null && (
        <>
          This lasts <Until ms={problem.until_ms} />.{" "}
        </>
      )}
      {problem.rule && <RuleLink rule={problem.rule} />}
    </>
  );
}

export function Refusal({ problem }: { problem: Problem | null }) {
  if (!problem) return null;
  return (
    <div class="banner negative" role="alert">
      <Icon name="alert" />
      <p>
        <Explanation problem={problem} />
      </p>
    </div>
  );
}

/** What stands in for something that has not arrived. */
export function Missing({ problem }: { problem: Problem | null }) {
  if (!problem) return <Loading />;
  if (!isPassing(problem)) return <Refusal problem={problem} />;
  return (
    <Empty icon="offline" title="The league is not answering">
      <p>This will appear as soon as it does.</p>
    </Empty>
  );
}

export function Loaded<T>({ answer, children }: { answer: Answer<T>; children(data: T): ComponentChildren }) {
  return answer.data === undefined ? <Missing problem={answer.problem} /> : children(answer.data);
}
