import { type Signal, signal } from "@preact/signals";

const MOST_IDS = 50; // Keeps the address under the 4 KB that some proxies allow.
const FRESH_MS = 60_000;
const RETRY_MS = 3000;

/** Things by id. All that one render asks for are fetched together. */
export class Batched<T> {
  private readonly entries = new Map<string, { item: Signal<T | undefined>; askedMs: number }>();
  private readonly wanted = new Set<string>();

  constructor(
    private readonly load: (ids: string[]) => Promise<{ items: T[] }>,
    private readonly idOf: (item: T) => string,
  ) {}

  get(id: string): T | undefined {
    const entry = this.entryOf(id);
    if (Date.now() - entry.askedMs > FRESH_MS) {
      entry.askedMs = Date.now();
      this.want(id);
    }
    return entry.item.value;
  }

  remember(item: T): void {
    const entry = this.entryOf(this.idOf(item));
    entry.askedMs = Date.now();
    entry.item.value = item;
  }

  private entryOf(id: string) {
    const entry = this.entries.get(id) ?? { item: signal<T | undefined>(undefined), askedMs: 0 };
    this.entries.set(id, entry);
    return entry;
  }

  private want(id: string): void {
    if (this.wanted.size === 0) setTimeout(() => this.fetchWanted());
    this.wanted.add(id);
  }

  private async fetchWanted(): Promise<void> {
    const all = [...this.wanted];
    this.wanted.clear();
    while (all.length > 0) {
      const ids = all.splice(0, MOST_IDS);
      try {
        for (const item of (await this.load(ids)).items) this.remember(item);
      } catch {
        setTimeout(() => {
          for (const id of ids) this.want(id);
        }, RETRY_MS);
      }
    }
  }
}
