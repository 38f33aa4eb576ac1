import { effect, signal, untracked } from "@preact/signals";
import type { ClientFrame, MatchFrame, PaddleFrame, ServerFrame } from "./frames";
import { observeClock } from "./time";
import { bearerToken } from "./token";

// A network that vanishes closes nothing, so only an unanswered ping reveals it. In a game, seconds count.
const PING_IN_GAME_MS = 2000;
const PING_IDLE_MS = 10_000;
const ANSWER_WITHIN_MS = 4000;

/** A clock may be running, so the first seconds are tried densely. The jitter spreads a crowd after a restart. */
function retryDelayMs(attempt: number): number {
  const delay = attempt < 40 ? 250 : attempt < 100 ? 1000 : 5000;
  return delay * (0.75 + Math.random() / 2);
}

type Listeners<T> = Map<string, Set<(news: T) => void>>;

/** The one connection to the league. It comes back by itself, with everything that it followed. */
export class Socket {
  readonly online = signal(false);
  /** Whom the league took the token for. */
  readonly playerId = signal<string | null>(null);
  private wire: WebSocket | undefined;
  private readonly matches: Listeners<MatchFrame> = new Map();
  private readonly paddles: Listeners<PaddleFrame> = new Map();
  private readonly topics: Listeners<string> = new Map();
  private attempt = 0;
  private nextStep: ReturnType<typeof setTimeout> | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  start(): void {
    this.connect();
    effect(() => {
      this.playerId.value = null;
      this.send({ type: "auth", token: bearerToken.value });
    });
    this.subscribe("league", () => this.ping());
    const check = () => (this.wire ? this.ping() : this.connect());
    addEventListener("online", check);
    addEventListener("offline", () => this.ping());
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }

  /** A frame sent while offline is dropped. Whoever cares repeats it after the next `match` frame. */
  send(frame: ClientFrame): void {
    if (this.online.peek() && this.wire?.readyState === WebSocket.OPEN) this.wire.send(JSON.stringify(frame));
  }

  follow(matchId: string, listener: (frame: MatchFrame) => void): () => void {
    // Sent for a second listener too, which needs a snapshot of its own.
    this.send({ type: "follow", match_id: matchId });
    return listen(this.matches, matchId, listener, () => this.send({ type: "unfollow", match_id: matchId }));
  }

  /** Of a match that is followed. */
  watchPaddles(matchId: string, listener: (frame: PaddleFrame) => void): () => void {
    return listen(this.paddles, matchId, listener);
  }

  /** The listener also hears `*` whenever hints may have been missed. */
  subscribe(topic: string, listener: (what: string) => void): () => void {
    if (topic === "me") return listen(this.topics, topic, listener);
    if (!this.topics.has(topic)) this.send({ type: "subscribe", topic });
    return listen(this.topics, topic, listener, () => this.send({ type: "unsubscribe", topic }));
  }

  private connect(): void {
    clearTimeout(this.nextStep);
    this.wire = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/socket`);
    this.wire.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.wire.onclose = () => this.drop();
    this.expectAnswer();
  }

  private drop(): void {
    if (this.wire) {
      this.wire.onmessage = this.wire.onclose = null;
      this.wire.close();
    }
    this.wire = undefined;
    this.online.value = false;
    this.stopExpecting();
    clearTimeout(this.nextStep);
    this.nextStep = setTimeout(() => this.connect(), retryDelayMs(this.attempt++));
  }

  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.drop(), ANSWER_WITHIN_MS);
  }

  private stopExpecting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private ping(): void {
    if (!this.online.peek()) return;
    this.send({ type: "ping", id: Date.now() });
    this.expectAnswer();
    this.schedulePing(Date.now());
  }

  private schedulePing(lastMs: number): void {
    clearTimeout(this.nextStep);
    this.nextStep = setTimeout(() => {
      if (this.matches.size > 0 || Date.now() - lastMs >= PING_IDLE_MS) this.ping();
      else this.schedulePing(lastMs);
    }, PING_IN_GAME_MS);
  }

  private receive(frame: ServerFrame): void {
    this.stopExpecting();
    switch (frame.type) {
      case "hello":
        observeClock(frame.now_ms, Date.now());
        this.resume();
        break;
      case "authenticated":
        this.playerId.value = frame.player_id;
        tell(this.topics, "me", frame.player_id ? "*" : "account");
        break;
      case "changed":
        tell(this.topics, frame.topic, frame.what);
        break;
      case "ping":
        this.send({ type: "pong", id: frame.id });
        break;
      case "pong":
        this.attempt = 0;
        if (typeof frame.id === "number") observeClock(frame.now_ms, frame.id);
        break;
      case "match":
        tell(this.matches, frame.match.id, frame);
        break;
      case "paddle":
        tell(this.paddles, frame.match_id, frame);
        break;
      case "move":
      case "error":
        if (frame.match_id) tell(this.matches, frame.match_id, frame);
        else if (frame.type === "error" && frame.problem.status === 503) this.drop();
        else if (frame.type === "error" && [401, 403].includes(frame.problem.status))
          tell(this.topics, "me", "account");
        break;
    }
  }

  private resume(): void {
    this.online.value = true;
    if (bearerToken.peek()) this.send({ type: "auth", token: bearerToken.peek() });
    for (const matchId of this.matches.keys()) this.send({ type: "follow", match_id: matchId });
    for (const topic of [...this.topics.keys()].filter((each) => each !== "me")) {
      this.send({ type: "subscribe", topic });
      tell(this.topics, topic, "*");
    }
    this.ping();
  }
}

function listen<T>(all: Listeners<T>, key: string, listener: (news: T) => void, afterLast?: () => void): () => void {
  const listeners = all.get(key) ?? new Set();
  all.set(key, listeners.add(listener));
  return () => {
    if (!listeners.delete(listener) || listeners.size > 0) return;
    all.delete(key);
    afterLast?.();
  };
}

function tell<T>(all: Listeners<T>, key: string, news: T): void {
  for (const listener of [...(all.get(key) ?? [])]) untracked(() => listener(news));
}

export const socket = new Socket();
