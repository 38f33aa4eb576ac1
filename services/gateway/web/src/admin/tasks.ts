// The admins' queues, as things to do.
import type { Notice, Payout, PayoutList, Restore, Season } from "../api/generated";
import { counted, isolated, sats } from "../lib/format";
import type { IconName } from "../ui/Icon";

export interface Queues {
  disputes: number;
  times: number;
  reports: number;
  flags: number;
  notices: Pick<Notice, "kind" | "subject_id">[];
  seasons: Pick<Season, "number" | "name" | "status">[];
  lists: Pick<PayoutList, "id" | "name" | "unapproved" | "total_sats">[];
  stuck: Pick<Payout, "needs_admin">[];
  restore?: Pick<Restore, "status" | "held_payouts">;
}

export interface Task {
  /** The tab that counts it, if one does. */
  section: string;
  href: string;
  icon: IconName;
  count: number;
  title: string;
  /** What hangs on it. */
  why: string;
}

function task(
  section: string,
  icon: IconName,
  count: number,
  title: string,
  why: string,
  item?: string | number,
): Task {
  return { section, icon, count, title, why, href: `/admin/${section}${item ? `/${item}` : ""}` };
}

/** What holds up others' play comes first, and then what holds up their money. */
export function tasksOf({ disputes, times, reports, flags, ...queues }: Queues): Task[] {
  const { restore } = queues;
  const stuck = queues.stuck.filter(({ needs_admin }) => needs_admin).length;
  const held = restore?.status === "paused" ? Math.max(1, restore.held_payouts) : (restore?.held_payouts ?? 0);
  return [
    task("disputes", "shield", disputes, `Rule on ${counted(disputes, "dispute")}`, "Both sides wait for a decision."),
    ...queues.notices
      .filter(({ kind }) => kind === "tournament-desk")
      .map(({ subject_id }) => ({
        ...task("", "swords", 1, "Go to a tournament's desk", "One of its matches waits for a director."),
        href: `/tournaments/${subject_id.split(":")[0]}/desk`,
      })),
    task(
      "times",
      "clock",
      times,
      `Review ${counted(times, "time")}`,
      "A very fast time counts only once it is cleared.",
    ),
    task("payouts", "alert", held, "Finish the restore", "Payouts are held until it is known what was paid."),
    task("payouts", "alert", stuck, `Look at ${counted(stuck, "stuck payout")}`, "Each says what it waits for."),
    ...queues.lists
      .filter(({ unapproved }) => unapproved > 0)
      .map(({ id, name, unapproved, total_sats }) => {
        const why = `${sats(total_sats)} in all, with ${counted(unapproved, "payout")} yet to approve.`;
        return task("payouts", "trophy", 1, `Pay ${isolated(name)}`, why, id);
      }),
    ...queues.seasons
      .filter(({ status }) => status === "review")
      .map(({ number, name }) => {
        const why = "It has ended. Its totals are final, and can be paid, once you close the review.";
        return task("seasons", "block", 1, `Review ${isolated(name)}`, why, number);
      }),
    task("race", "flag", flags, `Settle ${counted(flags, "flag")} in the race`, "Someone may be losing on purpose."),
    task("reports", "person", reports, `Decide ${counted(reports, "report")}`, "An open one can cost a player trust."),
  ].filter(({ count }) => count > 0);
}
