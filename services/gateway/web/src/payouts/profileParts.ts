import type { ProfilePart } from "../profile/parts";
import { WinningsLink } from "./WinningsLink";

export const PARTS: ProfilePart[] = [{ place: "action", order: 50, View: WinningsLink }];
