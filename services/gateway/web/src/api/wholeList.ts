import { call, type RequestOf, type ResponseOf } from "./http";
import { Query } from "./query";

const PAGE_SIZE = 200;
const MOST_PAGES = 10;

/** A `Query` over all pages of a list, for one that the page sorts or counts by itself. */
export class WholeList<
  N extends "ListMyMatches" | "ListMyWaitingGames" | "ListMyInvites" | "ListRooms",
> extends Query<N> {
  protected override async ask(operation: N, request: RequestOf<N>): Promise<ResponseOf<N>> {
    const page = (page_token: string) => call(operation, { ...request, page_size: PAGE_SIZE, page_token });
    let all = await page("");
    for (let pages = 1; all.next_page_token && pages < MOST_PAGES; pages++) {
      const next = await page(all.next_page_token);
      all = { ...next, items: [...all.items, ...next.items] };
    }
    return all;
  }
}
