import type { RoomTerms } from "../api/generated";

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";

export const fileSize = (bytes: number) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;

/** By its first bytes, as the league judges it: a name or a declared type proves nothing. */
async function isPicture(file: Blob): Promise<boolean> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const isWebp = head.startsWith("RIFF") && head.endsWith("WEBP");
  return isWebp || head.startsWith("\x89PNG\r\n\x1a\n") || head.startsWith("\xff\xd8\xff");
}

/** Why the league would refuse this file from a side that has `count` already, said before it is sent. */
export async function faultOf(
  file: File,
  count: number,
  { max_evidence_bytes, max_evidence_files }: Pick<RoomTerms, "max_evidence_bytes" | "max_evidence_files">,
): Promise<string | null> {
  const name = `“${file.name}”`;
  // A dropped folder cannot be read at all.
  if (!(await isPicture(file).catch(() => false))) return `${name} is not a PNG, JPEG or WebP picture.`;
  if (file.size > max_evidence_bytes) {
    return `${name} has ${fileSize(file.size)}, and a picture may have at most ${fileSize(max_evidence_bytes)}.`;
  }
  return count < max_evidence_files
    ? null
    : `${name} is one too many: a side may hand in ${max_evidence_files} pictures.`;
}
