import { browserKey } from "../account/credentials";
import { leagueName, sharedUrl } from "../app/league";
import { saveFile } from "../lib/download";

export function markBackedUp(nsec: string): void {
  if (browserKey.value?.nsec === nsec) browserKey.value = { nsec, backedUp: true };
}

export function downloadBackup(nsec: string): void {
  const lines = [
    nsec,
    "",
    `This is your secret key for ${leagueName.value}. Whoever has it can play as you, and nobody can replace it.`,
    `To sign in with it, open ${sharedUrl("/restore")} and choose this file.`,
    "",
  ];
  saveFile("league-key.txt", new Blob([lines.join("\n")], { type: "text/plain" }));
  markBackedUp(nsec);
}
