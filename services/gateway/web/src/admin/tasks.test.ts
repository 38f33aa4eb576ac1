import { expect, test } from "vitest";
import { type Queues, tasksOf } from "./tasks";

const NOTHING: Queues = { disputes: 0, times: 0, reports: 0, flags: 0, notices: [], seasons: [], lists: [], stuck: [] };
const leads = (queues: Partial<Queues>) => tasksOf({ ...NOTHING, ...queues }).map(({ href, count }) => [href, count]);

test("only the stuck payouts that need an admin are work for one", () => {
  expect(leads({ stuck: [{ needs_admin: false }] })).toEqual([]);
  const stuck = [false, true, true].map((needs_admin) => ({ needs_admin }));
  expect(leads({ stuck })).toEqual([["/admin/payouts", 2]]);
});

test("a paused restore waits for an admin even if it holds no payout", () => {
  expect(leads({ restore: { status: "paused", held_payouts: 0 } })).toEqual([["/admin/payouts", 1]]);
  expect(leads({ restore: { status: "reconciled", held_payouts: 0 } })).toEqual([]);
});

test("a tournament's desk that has called for an admin comes before the reports", () => {
  const notices = ["tournament-desk", "tournament-drawn"].map((kind) => ({ kind, subject_id: "t1:desk" }));
  expect(leads({ reports: 3, notices })).toEqual([
    ["/tournaments/t1/desk", 1],
    ["/admin/reports", 3],
  ]);
});
