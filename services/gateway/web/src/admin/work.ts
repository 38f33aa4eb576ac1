// What waits for an admin, wherever in the league they are. Only an admin's browser fetches this code.
import { computed, effect, untracked } from "@preact/signals";
import { isAdmin } from "../account/session";
import { Query } from "../api/query";
import { SCORE_GAMES } from "../app/league";
import { raceShown } from "../race/names";
import { watchBoard } from "../scores/games";
import { tasksOf } from "./tasks";

const LONGEST_PAGE = { page_size: 200 };

const disputes = new Query("ListDisputes", { page_size: 1 }, [["disputes"]]);
const times = new Query(
  "ListWaitingTimes",
  { page_size: 1 },
  SCORE_GAMES.map(({ id }) => watchBoard(id)),
);
const reports = new Query("ListPlayerReports", { status: "open", page_size: 1 }, [["me", "player-reports"]]);
const notices = new Query("ListNotices", LONGEST_PAGE, [["me", "inbox"]]);
const seasons = new Query("ListSeasons", { page_size: 10 }, [["season", "season"]]);
// Lists with something unpaid come first.
const lists = new Query("ListPayoutLists", { page_size: 20 }, [["payouts"]]);
const stuck = new Query("ListStuckPayouts", LONGEST_PAGE, [["payouts"]]);
const restore = new Query("GetRestore", {}, [["payouts"]]);
const flags = new Query("ListRaceFlags", LONGEST_PAGE, [["season", "race"]]);

const QUEUES = [disputes, times, reports, notices, seasons, lists, stuck, restore];

export const tasks = computed(() =>
  tasksOf({
    disputes: disputes.data.value?.total ?? 0,
    times: times.data.value?.total ?? 0,
    reports: reports.data.value?.open ?? 0,
    flags: flags.data.value?.items.length ?? 0,
    notices: notices.data.value?.items ?? [],
    seasons: seasons.data.value?.items ?? [],
    lists: lists.data.value?.items ?? [],
    stuck: stuck.data.value?.items ?? [],
    restore: restore.data.value,
  }),
);

/** A queue that has not answered, and without which nobody may be told that nothing waits. */
export const unanswered = computed(() => QUEUES.find((queue) => queue.data.value === undefined));

/** In one tab of the admins' page, or in all. */
export const waitingIn = (section?: string) =>
  tasks.value.reduce((sum, task) => sum + (!section || task.section === section ? task.count : 0), 0);

export function startWork(): void {
  for (const queue of QUEUES) effect(() => (isAdmin.value ? untracked(() => queue.start()) : undefined));
  effect(() => (isAdmin.value && raceShown.value ? untracked(() => flags.start()) : undefined));
}
