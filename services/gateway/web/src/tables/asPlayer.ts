import { ensureSignedIn } from "../account/session";

/** A guest is asked to sign in first. */
export async function asPlayer(work: () => Promise<unknown>): Promise<void> {
  if (await ensureSignedIn("Sign in to play")) await work();
}
