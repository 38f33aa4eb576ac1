import type { ProfilePart } from "../profile/parts";
import { LootOnProfile } from "./OnProfile";

export const PARTS: ProfilePart[] = [{ place: "section", order: 55, View: LootOnProfile }];
