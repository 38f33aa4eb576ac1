import { useQuery } from "../api/query";
import { Icon } from "../ui/Icon";
import { Loaded, RuleLink } from "../ui/states";
import { Until } from "../ui/time";
import { BulkVoid } from "./BulkVoid";
import { Links } from "./Links";
import { FalseReports } from "./lists";

/** On an account's admin page: its false reports, its links, and voiding its results. */
export function AccountConduct({ id }: { id: string }) {
  const answer = useQuery("GetConduct", { id }, ["me", "conduct"]);
  return (
    <>
      <section class="card stack" aria-labelledby="false-reports">
        <h3 id="false-reports">False reports</h3>
        <Loaded answer={answer}>
          {({ banned_until_ms, false_reports }) => (
            <>
              {banned_until_ms !== null && (
                <div class="banner negative">
                  <Icon name="alert" />
                  <p>
                    <strong>Barred from rated play</strong> <Until ms={banned_until_ms} />. To withdraw a false report,
                    rule on its match again. <RuleLink rule="fair.ban" />
                  </p>
                </div>
              )}
              <FalseReports reports={false_reports} />
            </>
          )}
        </Loaded>
      </section>
      <section class="card stack" aria-labelledby="linked-accounts">
        <h3 id="linked-accounts">Linked accounts</h3>
        <Loaded answer={answer}>{(conduct) => <Links key={id} conduct={conduct} onChanged={answer.refresh} />}</Loaded>
      </section>
      <section class="card stack" aria-labelledby="void-results">
        <h3 id="void-results">Void results</h3>
        <BulkVoid key={id} id={id} />
      </section>
    </>
  );
}
