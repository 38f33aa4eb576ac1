import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Problem } from "./generated";
import { call, type Operation, type RequestOf, type ResponseOf } from "./http";
import { isPassing, problemOf } from "./problem";
import { socket } from "./socket";

/** A socket topic, and which of its hints matter. Without any, all do. */
export type Watch = [topic: string, ...what: string[]];

const LONGEST_RETRY_MS = 10_000;

/** One read, kept fresh: it is repeated on a hint, after a reconnect, and until an outage has passed. */
export class Query<N extends Operation> {
  readonly data = signal<ResponseOf<N> | undefined>(undefined);
  readonly problem = signal<Problem | null>(null);
  private running = false;
  private loading = false;
  private wantedAgain = false;
  /** Grows whenever an answer that is on its way has become outdated. */
  private generation = 0;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly operation: N,
    private readonly request: RequestOf<N>,
    private readonly watches: Watch[] = [],
  ) {}

  /** Returns the function that stops it and forgets its answer. */
  start(): () => void {
    this.running = true;
    const stops = this.watches.map(([topic, ...wanted]) =>
      socket.subscribe(topic, (what) => {
        if (what === "*" || wanted.length === 0 || wanted.includes(what)) this.refresh();
      }),
    );
    this.refresh();
    return () => {
      this.running = false;
      clearTimeout(this.retry);
      for (const stop of stops) stop();
      this.set(undefined);
    };
  }

  /** Takes the answer of a write, which is newer than any read on its way. */
  set(data: ResponseOf<N> | undefined): void {
    this.generation++;
    this.wantedAgain ||= this.loading;
    this.show(data, null);
  }

  refresh(): void {
    if (this.loading) this.wantedAgain = true;
    else if (this.running) void this.load();
  }

  protected ask(operation: N, request: RequestOf<N>): Promise<ResponseOf<N>> {
    return call(operation, request);
  }

  private show(data: ResponseOf<N> | undefined, problem: Problem | null): void {
    batch(() => {
      this.data.value = data;
      this.problem.value = problem;
    });
  }

  private async load(): Promise<void> {
    const generation = this.generation;
    this.loading = true;
    this.wantedAgain = false;
    clearTimeout(this.retry);
    try {
      const data = await this.ask(this.operation, this.request);
      this.failures = 0;
      if (generation === this.generation) this.show(data, null);
    } catch (error) {
      if (generation === this.generation) this.fail(problemOf(error));
    } finally {
      this.loading = false;
      if (this.wantedAgain) this.refresh();
    }
  }

  private fail(problem: Problem): void {
    const passing = isPassing(problem) || problem.status === 429;
    this.show(passing ? this.data.peek() : undefined, problem);
    if (passing) this.retry = setTimeout(() => this.refresh(), Math.min(500 * 2 ** this.failures++, LONGEST_RETRY_MS));
  }
}

export interface Answer<T> {
  data: T | undefined;
  problem: Problem | null;
  refresh(): void;
  set(data: T): void;
}

/** A `Query` for the life of a component; null asks nothing. While a new request loads, the last answer stays. */
export function useQuery<N extends Operation>(
  operation: N,
  request: RequestOf<N> | null,
  ...watches: Watch[]
): Answer<ResponseOf<N>> {
  const key = JSON.stringify([operation, request, watches]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the arguments, by value
  const query = useMemo(() => request && new Query(operation, request, watches), [key]);
  useLayoutEffect(() => query?.start(), [query]);
  const last = useRef<ResponseOf<N> | undefined>(undefined);
  const problem = query?.problem.value ?? null;
  last.current = query?.data.value ?? (query && !problem ? last.current : undefined);
  return { data: last.current, problem, refresh: () => query?.refresh(), set: (data) => query?.set(data) };
}
