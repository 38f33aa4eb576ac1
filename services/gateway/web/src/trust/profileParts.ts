import type { ProfilePart } from "../profile/parts";
import { OpponentActions, OwnTrustLine, TrustBadge } from "./OnProfile";

export const PARTS: ProfilePart[] = [
  { place: "badge", order: 10, View: TrustBadge },
  { place: "line", order: 90, View: OwnTrustLine },
  { place: "action", order: 10, View: OpponentActions },
];
