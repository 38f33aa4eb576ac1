import type { DuelSetup, RoomGame } from "../api/generated";
import { findRoomGame } from "../app/league";

export type Setup = Pick<DuelSetup, "platform" | "crossplay">;

const findPlatform = (game: string, id: string) => findRoomGame(game)?.platforms.find((each) => each.id === id);

export const platformName = (game: string, id: string) => findPlatform(game, id)?.name ?? "";

/** Such as "Xbox, crossplay" or "Switch only". */
export function describeSetup(game: string, { platform, crossplay }: Setup): string {
  return `${platformName(game, platform)}${crossplay && findPlatform(game, platform)?.crossplay ? ", crossplay" : " only"}`;
}

/** What the player has stored for the game, or else for another that has the same platform. */
export function setupFor(game: RoomGame, stored: DuelSetup[]): Setup {
  const { platform, crossplay } = stored.find((each) => each.game === game.id) ??
    stored.find((each) => game.platforms.some(({ id }) => id === each.platform)) ?? {
      platform: game.platforms[0]?.id ?? "",
      crossplay: true,
    };
  return { platform, crossplay };
}
