import type { ProfilePart } from "../profile/parts";
import { OwnConduct } from "./OwnConduct";

export const PARTS: ProfilePart[] = [{ place: "section", order: 10, View: OwnConduct }];
