import { useQuery } from "../api/query";

/** The length of the queue, for its tab. */
export function OpenDisputes() {
  const total = useQuery("ListDisputes", { page_size: 1 }, ["disputes"]).data?.total;
  return total ? <span class="digits">({total})</span> : null;
}
