// The frames of docs/socket.md.
import type { Clock, Match, Problem, Takeback } from "./generated";

export interface MoveFrame {
  type: "move";
  match_id: string;
  event_number: number;
  ply: number;
  side: number;
  move: string;
  turn: number | null;
  clock: Clock | null;
  draw_offer: number | null;
  takeback: Takeback | null;
  view: unknown;
}

export type PaddleFrame = { type: "paddle"; match_id: string; side: 0 | 1; y: number; figure: string };

type ErrorFrame = { type: "error"; id?: string | number | null; match_id?: string | null; problem: Problem };

export type MatchFrame = { type: "match"; match: Match } | MoveFrame | ErrorFrame;

export type ServerFrame =
  | MatchFrame
  | PaddleFrame
  | { type: "hello"; now_ms: number }
  | { type: "authenticated"; player_id: string | null }
  | { type: "changed"; topic: string; what: string }
  | { type: "ping"; id: string | number }
  | { type: "pong"; id: string | number | null; now_ms: number };

export type ClientFrame =
  | { type: "auth"; token: string | null }
  | { type: "follow" | "unfollow"; match_id: string }
  | { type: "move"; id: string; match_id: string; ply: number; move: string; seen_event?: number }
  | { type: "paddle"; match_id: string; y: number; figure: string }
  | { type: "subscribe" | "unsubscribe"; topic: string }
  | { type: "ping" | "pong"; id: string | number };
