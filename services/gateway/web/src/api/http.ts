import { randomId } from "../lib/random";
import { sleep } from "../lib/sleep";
import { type Operations, type Problem, routes } from "./generated";
import { isPassing, Refused, refusal, UNREACHABLE } from "./problem";
import { bearerToken, token } from "./token";

export type Operation = keyof Operations;
export type RequestOf<N extends Operation> = Operations[N]["request"];
export type ResponseOf<N extends Operation> = Operations[N]["response"];

const TIMEOUT_MS = 20_000;
/** Enough for 10 MB at 0.5 Mbit/s. */
const FILE_TIMEOUT_MS = 180_000;
const WRITE_RETRY_DELAYS_MS = [300, 1000];
const SECRET_KEY = /nsec1[a-z0-9]{20}/i;

export function encodeRequest<N extends Operation>(operation: N, request: RequestOf<N>) {
  const [method, pattern] = routes[operation];
  const fields = new Map<string, unknown>(Object.entries(request));
  const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = fields.get(name);
    fields.delete(name);
    return encodeURIComponent(String(value));
  });
  const file = fields.get("file");
  if (file instanceof Blob) return { method, url: path, body: file };
  if (method !== "GET" && method !== "DELETE") {
    return { method, url: path, body: JSON.stringify(Object.fromEntries(fields)) };
  }
  const query = new URLSearchParams();
  for (const [name, value] of fields) {
    for (const each of [value].flat()) if (each != null && each !== "") query.append(name, String(each));
  }
  return { method, url: String(query) ? `${path}?${query}` : path, body: undefined };
}

/** Calls the league, or throws `Refused`. A write is repeated under one idempotency key through a short outage. */
export async function call<N extends Operation>(operation: N, request: RequestOf<N>): Promise<ResponseOf<N>> {
  const isRead = routes[operation][0] === "GET";
  const headers: Record<string, string> = isRead ? {} : { "Idempotency-Key": randomId() };
  const delays = isRead ? [] : [...WRITE_RETRY_DELAYS_MS];
  for (;;) {
    const bearer = bearerToken.peek();
    const signedIn = token.peek() !== null;
    try {
      return await send(operation, request, bearer ? { ...headers, Authorization: `Bearer ${bearer}` } : headers);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.problem.status === 401 && signedIn) {
        if (token.peek() === bearer) token.value = null;
        // What a guest may read must not fail for a token left over from another day.
        if (isRead) continue;
      }
      const delay = delays.shift();
      if (delay === undefined || !isPassing(error.problem)) throw error;
      await sleep(delay);
    }
  }
}

export function refuseSecretKey(text: string): void {
  if (SECRET_KEY.test(text)) {
    throw refusal("That looks like a secret key, so it was not sent. Keep it to yourself.", 400, "account.sign-in");
  }
}

/** One attempt, with exactly these headers. */
export async function send<N extends Operation>(
  operation: N,
  request: RequestOf<N>,
  headers: Record<string, string>,
): Promise<ResponseOf<N>> {
  const { method, url, body } = encodeRequest(operation, request);
  // A key pasted into the wrong field must not leave the browser either.
  refuseSecretKey(typeof body === "string" ? url + body : url);
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const movesFile = body instanceof Blob || operation === "GetEvidence" || operation === "GetDeskEvidence";
  try {
    const response = await fetch(url, {
      method,
      body,
      headers: body ? { ...headers, "Content-Type": type } : headers,
      signal: AbortSignal.timeout(movesFile ? FILE_TIMEOUT_MS : TIMEOUT_MS),
    });
    if (!response.ok) throw new Refused(await readProblem(response));
    return await (response.headers.has("Content-Disposition") ? response.blob() : response.json());
  } catch (error) {
    throw error instanceof Refused ? error : refusal("The league cannot be reached right now.", UNREACHABLE);
  }
}

async function readProblem(response: Response): Promise<Problem> {
  // A proxy in front of the league answers with HTML.
  const body: Partial<Problem> | null = await response.json().catch(() => null);
  const fallback = refusal("The league could not answer. Try again in a moment.", response.status).problem;
  return typeof body?.detail === "string" ? { ...fallback, ...body } : fallback;
}
