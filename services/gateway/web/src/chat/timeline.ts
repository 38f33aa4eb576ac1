import { signal } from "@preact/signals";
import type { ChatLimits } from "../api/generated";
import { cut } from "./text";

export const MOST_LINES = 200;
/** An author's excess waits its turn, up to this many gaps. The rest is left out. */
const MOST_WAITING = 3;
const CLOCK_SLACK_MS = 10 * 60_000;

export interface Message {
  id: string;
  author: string;
  text: string;
  /** By the author's clock. */
  writtenMs: number;
}

export interface Line extends Message {
  /** When it arrived, or for one from before that, when it was written. An author cannot forge the former. */
  atMs: number;
  /** When it may be shown. */
  dueMs: number;
}

/** Gives each line a time at least a gap after its author's last, and drops those that would wait too long. */
function paced(lines: Line[], gapMs: number): Line[] {
  const nextMs = new Map<string, number>();
  const kept = lines
    .toSorted((a, b) => a.atMs - b.atMs)
    .flatMap((line) => {
      const dueMs = Math.max(line.atMs, nextMs.get(line.author) ?? 0);
      if (dueMs - line.atMs > MOST_WAITING * gapMs) return [];
      nextMs.set(line.author, dueMs + gapMs);
      return { ...line, dueMs };
    });
  return kept.sort((a, b) => a.dueMs - b.dueMs);
}

/** Where the value that makes up over half of them comes first, if there is one. */
function firstOfMajority(values: string[]): number | undefined {
  const median = values.toSorted()[values.length >> 1] ?? "";
  return values.filter((value) => value === median).length > values.length / 2 ? values.indexOf(median) : undefined;
}

/** The oldest line, unless one author or voice has over half: then its oldest, so that it pushes out only itself. */
function leastNeeded(lines: Line[], voiceOf: (author: string) => string): number {
  const authors = lines.map((line) => line.author);
  return firstOfMajority(authors) ?? firstOfMajority(authors.map(voiceOf)) ?? 0;
}

/** A room's last messages, cut and paced. Authors of one `voiceOf` share their room in it. */
export class Timeline {
  readonly lines = signal<Line[]>([]);

  constructor(
    private readonly limits: Pick<ChatLimits, "max_length" | "gap_ms">,
    private readonly voiceOf = (author: string) => author,
  ) {}

  has(id: string): boolean {
    return this.lines.peek().some((line) => line.id === id);
  }

  add(message: Message, live: boolean, nowMs = Date.now()): void {
    const text = cut(message.text, this.limits.max_length);
    if (!text || message.writtenMs > nowMs + CLOCK_SLACK_MS || this.has(message.id)) return;
    const atMs = live ? nowMs : Math.min(message.writtenMs, nowMs);
    const lines = paced([...this.lines.peek(), { ...message, text, atMs, dueMs: atMs }], this.limits.gap_ms);
    if (lines.length > MOST_LINES) lines.splice(leastNeeded(lines, this.voiceOf), 1);
    this.lines.value = lines;
  }

  remove(id: string): void {
    this.lines.value = this.lines.peek().filter((line) => line.id !== id);
  }
}
