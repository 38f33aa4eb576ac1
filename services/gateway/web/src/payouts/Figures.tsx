import "./payouts.css";
import type { ComponentChildren } from "preact";
import { sats } from "../lib/format";
import { Icon } from "../ui/Icon";

export type Tone = "" | "accent" | "positive" | "negative";

/** Named amounts, side by side. One that is null is left out. */
export function Figures({ of }: { of: [name: string, sats: number | null][] }) {
  return (
    <dl class="payout-figures">
      {of.map(
        ([name, amount]) =>
          amount !== null && (
            <div key={name}>
              <dt class="fine">{name}</dt>
              <dd class="digits">{sats(amount)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Note({
  tone,
  action,
  children,
}: {
  tone: Tone;
  action?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class={`banner ${tone}`}>
      <Icon name={tone === "positive" ? "check" : "alert"} />
      <p>{children}</p>
      {action}
    </div>
  );
}

export function NoteLink({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a class="button small" href={href}>
      {children}
    </a>
  );
}

export const Badge = ({ of: [text, tone] }: { of: [string, Tone] }) => <span class={`badge ${tone}`}>{text}</span>;

export const Address = ({ of }: { of: string }) => <bdi class="payout-address">{of}</bdi>;
