import { parsed } from "./event";

const MAX_FRAME_LENGTH = 64 * 1024;
const EVENT_HEAD = /^\s*\[\s*"EVENT"\s*,\s*"([^"]*)"/;
const CONNECT_WITHIN_MS = 8000;
const BEAT_MS = 30_000;
const LONGEST_RETRY_MS = 10_000;
/** Nostr has no ping, but a relay answers any question. */
const PING = ["REQ", "ping", { ids: ["0".repeat(64)], limit: 1 }];

export interface SocketEvents {
  opened(): void;
  heard(frame: unknown[]): void;
  /** An event for this subscription was dropped unread. */
  tooLarge(subscription: string): void;
  lost(): void;
}

/** A socket to a relay that comes back by itself, until it is closed. */
export class RelaySocket {
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(
    private readonly url: string,
    private readonly on: SocketEvents,
  ) {
    this.connect();
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  send(frame: unknown[]): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(frame));
  }

  close(): void {
    clearTimeout(this.timer);
    const socket = this.socket;
    this.socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still connecting is reported as an error.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  /** Gives up on this socket, and tries another in a while. */
  reconnect(): void {
    this.close();
    this.after(Math.min(500 * 2 ** this.failures++, LONGEST_RETRY_MS), () => this.connect());
    this.on.lost();
  }

  private connect(): void {
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      this.after(0, () => this.reconnect());
      return;
    }
    this.after(CONNECT_WITHIN_MS, () => this.reconnect());
    this.socket.onclose = () => this.reconnect();
    this.socket.onopen = () => {
      this.awaitSilence();
      this.on.opened();
    };
    this.socket.onmessage = ({ data }) => {
      this.awaitSilence();
      if (typeof data !== "string") return;
      if (data.length > MAX_FRAME_LENGTH) return this.on.tooLarge(EVENT_HEAD.exec(data.slice(0, 100))?.[1] ?? "");
      const frame = parsed(data);
      if (!Array.isArray(frame)) return;
      if (frame[0] === "EOSE") this.failures = 0;
      this.on.heard(frame);
    };
  }

  private awaitSilence(): void {
    this.after(BEAT_MS, () => {
      this.send(PING);
      this.after(CONNECT_WITHIN_MS, () => this.reconnect());
    });
  }

  private after(delayMs: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, delayMs);
  }
}
