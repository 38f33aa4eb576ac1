// The draw and the lots, worked out again from what the league has published. It trusts none of it.
// Plain http has no `crypto.subtle`, so the hash is that of nostr-tools' own library.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Draw, TournamentEntry, TournamentLot } from "../../api/generated";

/** The easiest target that Bitcoin's main chain has ever allowed. */
const MAIN_CHAIN_LIMIT = 0xffffn << 208n;
const BITS_OFFSET = 72;

const isHash = (text: string) => /^[0-9a-f]{64}$/.test(text);

export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** From a hash as an explorer shows it, or the address of the block's page. */
export const findHash = (pasted: string) => /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/.exec(pasted.toLowerCase())?.[0];

export function listFaults({ keys }: Pick<Draw, "keys">): string[] {
  const sound = keys.every((key, index) => isHash(key) && key > (keys[index - 1] ?? ""));
  return sound ? [] : ["The published list does not hold distinct public keys in ascending order."];
}

export function checkBlock(header: string, hash: string): { faults: string[]; mainChainWork: boolean } {
  if (!/^[0-9a-f]{160}$/.test(header)) return { faults: ["The block’s header is not 80 bytes."], mainChainWork: false };
  const bytes = hexToBytes(header);
  const real = bytesToHex(sha256(sha256(bytes)).reverse());
  const bits = new DataView(bytes.buffer, bytes.byteOffset).getUint32(BITS_OFFSET, true);
  const target = BigInt(bits & 0x7fffff) << (8n * BigInt((bits >>> 24) - 3));
  const faults = [];
  if (real !== hash) faults.push(`The header hashes to ${real}, not to the block hash that the draw used.`);
  else if (BigInt(`0x${real}`) > target) faults.push("The block’s hash does not meet its header’s target.");
  return { faults, mainChainWork: target <= MAIN_CHAIN_LIMIT };
}

export interface DrawnKey {
  key: string;
  digest: string;
  /** Null for a reserve, and for one who left before the teams were made. */
  seed: number | null;
  left: boolean;
  /** Whether the tournament has it where it belongs. */
  agrees: boolean;
}

/** Slices of the order. The next reserves take the places of those who left, if there are enough for that team. */
function teamsOf(order: string[], size: number, left: Set<string>): string[][] {
  const count = Math.floor(order.length / size);
  const reserves = order.slice(count * size).filter((key) => !left.has(key));
  return Array.from({ length: count }, (_, index) => {
    const slice = order.slice(index * size, (index + 1) * size);
    const staying = slice.filter((key) => !left.has(key));
    const missing = size - staying.length;
    return missing <= reserves.length ? [...staying, ...reserves.splice(0, missing)] : slice;
  });
}

export function checkSeeds(draw: Draw, hash: string, entries: TournamentEntry[]) {
  const size = Math.max(1, draw.team_size);
  const sorted = draw.keys
    .map((key) => ({ key, digest: hashOf(`${hash}:${key}`) }))
    .sort((a, b) => (a.digest < b.digest ? -1 : 1));
  const order = sorted.map(({ key }) => key);
  const gone = entries.filter(({ seed, status }) => seed === null && ["withdrawn", "disqualified"].includes(status));
  const left = new Set(gone.map(({ captain_id }) => captain_id));
  const teams = teamsOf(order, size, left);
  const due = new Map(teams.flatMap((team, index) => team.map((key) => [key, index + 1])));

  const drawn = entries.filter(({ seed, late }) => seed !== null && !late);
  const keysOf = (entry: TournamentEntry) => (size > 1 ? entry.player_ids : [entry.captain_id]);
  const given = new Map(drawn.flatMap((entry) => keysOf(entry).map((key) => [key, entry.seed])));
  const rows = sorted.map(({ key, digest }): DrawnKey => {
    return { key, digest, seed: due.get(key) ?? null, left: left.has(key), agrees: given.get(key) === due.get(key) };
  });

  const faults = [];
  if (`${draw.order}` !== `${order}`) {
    faults.push("The order that the league published is not the order of the keys’ hashes.");
  }
  const misplaced = rows.filter(({ agrees }) => !agrees).length;
  if (misplaced > 0) {
    faults.push(`The tournament seeds ${misplaced} of the ${rows.length} keys otherwise than the block.`);
  } else if (drawn.flatMap(keysOf).length !== due.size || drawn.length !== teams.length) {
    faults.push("The tournament has seeded entries that are not on the published list.");
  }
  if (entries.some(({ seed, late }) => late && seed !== null && seed <= teams.length)) {
    faults.push("A latecomer holds one of the drawn seeds.");
  }
  return { rows, faults };
}

export function checkLots(hash: string, secret: string, secretHash: string, lots: TournamentLot[]) {
  const rows = lots.map((lot) => {
    const digest = BigInt(`0x${hashOf(`${hash}:${secret}:${lot.label}`)}`);
    const index = lot.choices.length > 0 ? Number(digest % BigInt(lot.choices.length)) : -1;
    return { lot, index, agrees: index === lot.chosen };
  });
  const faults = [];
  if (hashOf(secret) !== secretHash) faults.push("The revealed secret is not the one whose hash was published.");
  const wrong = rows.filter(({ agrees }) => !agrees).length;
  if (wrong > 0) faults.push(`${wrong} of the ${rows.length} lots did not fall as the block and the secret say.`);
  return { rows, faults };
}
