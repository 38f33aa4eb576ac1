import { SignedInOnly } from "../account/SignedInOnly";
import { useTitle } from "../app/useTitle";
import { Loaded, RuleLink } from "../ui/states";
import { FalseReports, Group } from "./lists";
import { OwnBars, useOwnConduct } from "./OwnConduct";

export function ConductPage() {
  useTitle("Fair play");
  return (
    <div class="page medium">
      <SignedInOnly title="Sign in to see your record">{() => <OwnRecord />}</SignedInOnly>
    </div>
  );
}

function OwnRecord() {
  const answer = useOwnConduct();
  return (
    <>
      <h1>Your fair-play record</h1>
      <Loaded answer={answer}>
        {(conduct) => (
          <>
            <OwnBars conduct={conduct} />
            <section class="card stack" aria-labelledby="false-reports">
              <h2 id="false-reports">False reports</h2>
              <FalseReports reports={conduct.false_reports} />
              <p class="fine">
                Repeated false reports bar rated play for a time. Only you and the admins see this list.{" "}
                <RuleLink rule="fair.ban" />
              </p>
            </section>
            <section class="card stack" aria-labelledby="linked-accounts">
              <h2 id="linked-accounts">Linked accounts</h2>
              <Group conduct={conduct} />
              <p class="fine">
                One person has one account. Results among linked accounts are void. <RuleLink rule="fair.linked" />
              </p>
            </section>
          </>
        )}
      </Loaded>
    </>
  );
}
