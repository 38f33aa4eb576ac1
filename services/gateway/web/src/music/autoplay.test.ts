import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const jukebox = { current: signal(null), isPlaying: signal(false), isMuted: signal(false), resume: vi.fn() };
vi.doMock("./jukebox", () => jukebox);
const { startWhenAllowed } = await import("./autoplay");

const userActivation = { hasBeenActive: false };
let page: EventTarget;

beforeEach(() => {
  page = new EventTarget();
  [userActivation.hasBeenActive, jukebox.isMuted.value] = [false, false];
  jukebox.resume.mockClear();
  vi.stubGlobal("navigator", { userActivation });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
});
afterEach(() => void vi.unstubAllGlobals());

function gesture(type: string, { allowsSound = true, onPlayer = false } = {}) {
  userActivation.hasBeenActive ||= allowsSound;
  Object.assign(page, { closest: () => onPlayer }).dispatchEvent(new Event(type));
}

test("music starts at once on a page that has been used", () => {
  userActivation.hasBeenActive = true;
  startWhenAllowed();
  expect(jukebox.resume).toHaveBeenCalledOnce();
});

test("otherwise it starts once, with the first gesture that allows sound and is not for the player", () => {
  startWhenAllowed();
  gesture("keydown", { allowsSound: false });
  gesture("keydown", { onPlayer: true });
  expect(jukebox.resume).not.toHaveBeenCalled();
  gesture("click");
  gesture("keydown");
  expect(jukebox.resume).toHaveBeenCalledOnce();
});

test("it does not start after the player has left the page, or on the click that mutes it", () => {
  startWhenAllowed()();
  gesture("click");
  userActivation.hasBeenActive = false;
  startWhenAllowed();
  jukebox.isMuted.value = true;
  gesture("click");
  expect(jukebox.resume).not.toHaveBeenCalled();
});
