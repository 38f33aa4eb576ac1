import "../organising.css";
import { SignedInOnly } from "../../account/SignedInOnly";
import type { TournamentCatalogue, TournamentPlan } from "../../api/generated";
import { call } from "../../api/http";
import { navigate } from "../../app/router";
import { useTitle } from "../../app/useTitle";
import { useCatalogue } from "../../tournaments/data";
import { Empty, Loaded, RuleLink } from "../../ui/states";
import { orToast } from "../../ui/toasts";
import { CopyEarlier } from "./CopyEarlier";
import { blankDraft } from "./draft";
import { PlanForm } from "./PlanForm";
import { dropChanges, NEW } from "./unsaved";

export function NewPage() {
  useTitle("New tournament");
  const catalogue = useCatalogue();
  return (
    <div class="page medium organising">
      <SignedInOnly title="Sign in to run a tournament">
        {({ roles }) =>
          roles.includes("organiser") || roles.includes("admin") ? (
            <Loaded answer={catalogue}>{(data) => <NewTournament catalogue={data} />}</Loaded>
          ) : (
            <Empty icon="shield" title="This page is for organisers" heading>
              <p>
                An admin can give you the role. <RuleLink rule="account.roles" />
              </p>
            </Empty>
          )
        }
      </SignedInOnly>
    </div>
  );
}

async function create(plan: TournamentPlan, publish: boolean) {
  const { id } = await call("CreateTournament", { plan });
  // The draft exists by now, so a refusal must not leave the form to make a second one.
  if (publish) await orToast(() => call("OpenTournament", { id }));
  navigate(`/tournaments/${id}/${publish ? "entries" : "edit"}`);
  dropChanges(NEW);
}

function NewTournament({ catalogue }: { catalogue: TournamentCatalogue }) {
  return (
    <>
      <header class="row spread">
        <div>
          <h1>New tournament</h1>
          <p class="quiet">A name, a game and a time are enough. The rest can change until sign-up closes.</p>
        </div>
        <CopyEarlier catalogue={catalogue} />
      </header>
      <PlanForm
        id={NEW}
        catalogue={catalogue}
        saved={blankDraft(catalogue, Intl.DateTimeFormat().resolvedOptions().timeZone)}
        ways={[
          ["Save as a draft", (plan) => create(plan, false)],
          ["Publish", (plan) => create(plan, true)],
        ]}
      />
    </>
  );
}
