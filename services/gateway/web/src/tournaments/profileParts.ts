import type { ProfilePart } from "../profile/parts";
import { TournamentsOnProfile } from "./OnProfile";

export const PARTS: ProfilePart[] = [{ place: "section", order: 45, View: TournamentsOnProfile }];
