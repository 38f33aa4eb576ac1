import { call, type RequestOf, type ResponseOf } from "./http";
import { Query } from "./query";

const PAGE_SIZE = 200;
const MOST_PAGES = 10;

export type TournamentList = "ListEntries" | "ListPairings" | "ListLots" | "ListTournaments";
type OwnList = "ListMyMatches" | "ListMyWaitingGames" | "ListMyInvites" | "ListRooms";

/** A list's pages as one answer, and how many they were. */
export async function readPages<N extends OwnList | TournamentList>(operation: N, request: RequestOf<N>, most: number) {
  const page = (page_token: string) => call(operation, { ...request, page_size: PAGE_SIZE, page_token });
  let all = await page("");
  let pages = 1;
  for (; all.next_page_token && pages < most; pages++) {
    const next = await page(all.next_page_token);
    all = { ...next, items: [...all.items, ...next.items] };
  }
  return { all, pages };
}

/** A `Query` over all pages of a list, for one that the page sorts or counts by itself. */
export class WholeList<N extends OwnList> extends Query<N> {
  protected override async ask(operation: N, request: RequestOf<N>): Promise<ResponseOf<N>> {
    return (await readPages(operation, request, MOST_PAGES)).all;
  }
}
