import { useQuery } from "../api/query";

const COUNTED = { page_size: 20 };

/** The lists that await approval and the payouts that are stuck or held, for the admins' tab. */
export function PayoutCount() {
  const lists = useQuery("ListPayoutLists", COUNTED, ["payouts"]).data;
  const stuck = useQuery("ListStuckPayouts", COUNTED, ["payouts"]).data;
  const held = useQuery("GetRestore", {}, ["payouts"]).data?.held_payouts ?? 0;
  if (!lists || !stuck) return null;
  const count = lists.items.filter((list) => list.unapproved > 0).length + stuck.items.length + held;
  // Lists with something unpaid come first, so none follows one that is paid.
  const more = stuck.next_page_token || (lists.next_page_token && lists.items.at(-1)?.status !== "paid");
  return count ? <span class="digits">({more ? `${count}+` : count})</span> : null;
}
