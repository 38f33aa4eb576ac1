import type { ProfilePart } from "../profile/parts";
import { ScoresOnProfile } from "./OnProfile";

export const PARTS: ProfilePart[] = [{ place: "section", order: 50, View: ScoresOnProfile }];
