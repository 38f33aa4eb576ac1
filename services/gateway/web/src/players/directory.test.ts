import { expect, test, vi } from "vitest";
import { playerById } from "./directory";

test("names that are asked for together come in one request, and are then kept", async () => {
  const items = [
    { id: "a", name: "Ada" },
    { id: "b", name: "Bob" },
  ];
  const fetch = vi.fn(async (_url: string) => Response.json({ items }));
  vi.stubGlobal("fetch", fetch);
  expect(["a", "b", "a"].map(playerById)).toEqual([undefined, undefined, undefined]);
  await vi.waitFor(() => expect(playerById("b")?.name).toBe("Bob"));
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(["/api/v1/players?ids=a&ids=b"]);
});
