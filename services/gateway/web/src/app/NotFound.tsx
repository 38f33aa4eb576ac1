import { Empty } from "../ui/states";
import { useTitle } from "./useTitle";

export function NotFound({ what }: { what: string }) {
  useTitle("Not found");
  return (
    <div class="page narrow">
      <Empty icon="search" title={`There is no such ${what}`} heading>
        <p>The link may be mistyped, or cut short.</p>
        <a class="button" href="/">
          Back to the lobby
        </a>
      </Empty>
    </div>
  );
}
