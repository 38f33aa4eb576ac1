import type { FoundPayment, Funding, Payout, PayoutList } from "../api/generated";
import { sats } from "../lib/format";
import type { Tone } from "./Figures";

const STATES: Record<string, [string, Tone]> = {
  unapproved: ["Awaits approval", "accent"],
  approving: ["Being checked", "accent"],
  paying: ["Being paid", "accent"],
  waiting: ["Waiting", "negative"],
  paid: ["Paid", "positive"],
  withheld: ["Withheld", ""],
  "written-off": ["Written off", ""],
  cancelled: ["Cancelled", ""],
};

export const stateOf = (status: string): [string, Tone] => STATES[status] ?? [status, ""];

export function stateOfList(list: PayoutList): [string, Tone] {
  if (list.unapproved) return [list.status === "unapproved" ? "Awaits approval" : "Partly approved", "accent"];
  if (list.waiting) return [`${list.waiting} waiting`, "negative"];
  if (list.status === "paid" && list.paid_sats < list.total_sats) return ["Settled", "positive"];
  return list.status === "paid" && !list.payouts ? ["Nothing to pay", ""] : stateOf(list.status);
}

/** The public page of what a payout or a list is for. */
export const sourceHref = ({ tournament_id, season }: Pick<Payout, "tournament_id" | "season">) =>
  tournament_id ? `/tournaments/${tournament_id}` : `/season/${season}`;

/** Whether a wallet covers what it has yet to pay. Null when that is nothing. */
export function cover(funding: Funding | null, what: string): [string, Tone] | null {
  if (!funding?.due_sats) return null;
  const missing = sats(funding.missing_sats);
  if (funding.status === "covered") return [`The wallet covers ${what} and their routing fees.`, "positive"];
  if (funding.status === "short")
    return [`The wallet is ${missing} short of ${what} and their routing fees.`, "negative"];
  if (funding.status === "no-wallet") return [`No wallet is connected, so nothing covers ${what}.`, "negative"];
  return [`The wallet cannot be read just now, so it is not known whether it covers ${what}.`, "accent"];
}

const NEXT_FOR_WINNER: Record<string, string> = {
  unapproved: "An admin has yet to check the final places and approve it.",
  approving: "It is approved. The league is checking the places and your address once more.",
  paying: "It is approved, and on its way.",
  "no-address": "Add a Lightning address. An admin then approves it, and you are paid.",
  "new-address": "The admins have been asked. You need do nothing.",
  receiver: "Check that your wallet can receive this amount, or change your address. The sats stay owed to you.",
  failed: "An admin can try it again. The sats stay owed to you.",
  unknown: "Look in your wallet. The league keeps asking, and sends no second payment while this one may arrive.",
  places: "Ask an admin, who must settle this with you.",
  wallet: "It goes out by itself once the paying wallet answers. You need do nothing.",
  funds: "It goes out by itself once the paying wallet is topped up. You need do nothing.",
  relays: "The league keeps trying. You need do nothing.",
  restore: "The admins have been asked. The sats stay owed to you, unless you have received them already.",
  withheld: "It is not paid while that lasts. Ask an admin if you think that this is a mistake.",
  "written-off": "The league will not pay it. Ask an admin if you think that this is a mistake.",
};

const NEXT_FOR_ADMIN: Record<string, string> = {
  approving: "See the tournament's desk. It goes on by itself, unless the places change.",
  "no-address": "The player has been asked for one. It will then need your approval.",
  "new-address": "A stolen key could have changed it. If in doubt, ask the player by another way first.",
  receiver: "An unreachable receiver is tried again by itself. Otherwise the player must mend or change their address.",
  failed: "Check the wallet's budget and history. A new invoice is offered only once this one has expired.",
  unknown: "Do not pay it by hand: it may still arrive. Find its payment hash in the wallet's history.",
  places: "The league will not pay it. Settle it with the player outside the league, and write it off.",
  wallet: "It goes on by itself once a wallet is connected and answers.",
  funds: "It goes on by itself once the wallet is topped up.",
  relays: "It goes on by itself once a relay answers.",
  restore: "Resume payouts at the top of the Payouts page.",
};

const NEXT_FOR_HOLD: Record<string, string> = {
  reading: "That takes a few minutes, and needs nothing from you.",
  "under-way": "The league keeps asking. Do not pay it by hand.",
  found: "Compare it with the wallet's own history, and confirm one or the other.",
  "no-history": "Look in the wallet itself, or ask its owner, and confirm one or the other.",
};

export const nextForHold = (payout: Payout) => NEXT_FOR_HOLD[payout.hold ?? ""] ?? "";

export function stateOfFound({ player_id, dismissed, state }: FoundPayment): [string, Tone] {
  if (player_id) return ["Matched", "positive"];
  if (dismissed) return ["Dismissed", ""];
  if (state === "failed") return ["Failed", ""];
  return state === "under-way" ? ["Under way", "accent"] : ["Unexplained", "negative"];
}

export const nextForWinner = (payout: Payout) => NEXT_FOR_WINNER[payout.waits_for ?? payout.status] ?? "";

export const nextForAdmin = (payout: Payout) => NEXT_FOR_ADMIN[payout.waits_for ?? payout.status] ?? "";

export interface Resolution {
  name: string;
  does: string;
  risk: string;
  risky?: boolean;
  done: string;
}

export const RESOLUTIONS: Record<string, Resolution> = {
  look: {
    name: "Look it up",
    does: "The league asks the wallet again what became of this payment.",
    risk: "There is no risk: nothing is sent.",
    done: "The wallet is being asked.",
  },
  retry: {
    name: "Try again",
    does: "The league tries to pay it again, with the same invoice if it has fetched one.",
    risk: "This cannot pay twice: Lightning pays one invoice at most once.",
    done: "It is being tried again.",
  },
  settle: {
    name: "Record as paid",
    does: "If the wallet's own history shows this payment as made, copy its preimage from there.",
    risk: "Nothing is sent. Only the true preimage is accepted, and it proves that the sats arrived.",
    done: "It is recorded as paid.",
  },
  renew: {
    name: "Pay a new invoice",
    does: "The old invoice has expired, and the wallet reports it as not paid. The league gives it up and pays a new one.",
    risk:
      "This can pay twice, if the wallet is wrong and the first payment still arrives. Lightning has no refunds. " +
      "Check the wallet's history first, and ask the player.",
    risky: true,
    done: "The old invoice is looked up once more, and a new one is paid if it has failed.",
  },
  acknowledge: {
    name: "Acknowledge",
    does: "This clears the alert of a second payment. The ledger keeps every payment that was made.",
    risk: "No sats come back. If the player was paid twice, ask them to return the difference.",
    done: "The alert is cleared.",
  },
  "write-off": {
    name: "Write off",
    does: "The league will no longer owe or pay it. Use this if you pay by hand, or if it cannot be paid. You can reopen it.",
    risk: "Nothing is sent. A payment that has gone to the wallet may still arrive, so check there before you pay by hand.",
    done: "It is written off.",
  },
  reopen: {
    name: "Reopen",
    does: "The league takes this payout up again.",
    risk: "If it has been settled by hand meanwhile, the player would be paid twice.",
    done: "It is open again.",
  },
};
