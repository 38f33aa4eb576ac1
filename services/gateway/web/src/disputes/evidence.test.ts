import { expect, it } from "vitest";
import { encodeRequest } from "../api/http";
import { faultOf } from "./evidence";

const TERMS = { max_evidence_bytes: 2048, max_evidence_files: 2 };

const file = (head: string, size = 100) =>
  new File([Uint8Array.from(head.padEnd(size), (each) => each.charCodeAt(0))], "end.png", { type: "image/png" });

it.each(["\x89PNG\r\n\x1a\n", "\xff\xd8\xff\xe0", "RIFF1234WEBP"])(
  "takes a picture up to the limits: %#",
  async (head) => {
    expect(await faultOf(file(head, 2048), 1, TERMS)).toBeNull();
    expect(await faultOf(file(head, 2049), 1, TERMS)).toBe("“end.png” has 3 KB, and a picture may have at most 2 KB.");
    expect(await faultOf(file(head), 2, TERMS)).toContain("one too many");
  },
);

it.each([file("GIF89a"), file("<svg"), file("RIFF1234WAVE"), file("", 0)])("judges by content: %#", async (wrong) => {
  expect(await faultOf(wrong, 0, TERMS)).toBe("“end.png” is not a PNG, JPEG or WebP picture.");
});

it("sends a file as the whole body", () => {
  const picture = file("RIFF1234WEBP");
  const request = encodeRequest("AddEvidence", { id: "r1", file: picture });
  expect(request.url).toBe("/api/v1/rooms/r1/evidence");
  expect(request.body).toBe(picture);
});
