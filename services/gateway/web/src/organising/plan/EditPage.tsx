import type { TournamentCatalogue, TournamentPlan } from "../../api/generated";
import { call } from "../../api/http";
import { navigate } from "../../app/router";
import type { Planned } from "../../tournaments/data";
import { useCatalogue } from "../../tournaments/data";
import { Loaded, RuleLink } from "../../ui/states";
import { toast } from "../../ui/toasts";
import { Ask } from "../Ask";
import { Frame, type Update } from "../Frame";
import { copyPlan } from "./CopyEarlier";
import { Directors } from "./Directors";
import { draftOf } from "./draft";
import { PlanForm } from "./PlanForm";
import { changesTo, dropChanges, hasChanges } from "./unsaved";

export function EditPage({ id }: { id: string }) {
  const catalogue = useCatalogue();
  return (
    <Frame id={id} tab="edit">
      {(tournament, update) => (
        <Loaded answer={catalogue}>
          {(data) => <Settings tournament={tournament} catalogue={data} update={update} />}
        </Loaded>
      )}
    </Frame>
  );
}

function Settings(props: { tournament: Planned; catalogue: TournamentCatalogue; update: Update }) {
  const { tournament, catalogue, update } = props;
  const { id, status } = tournament;
  async function save(plan: TournamentPlan) {
    const sent = changesTo(id);
    update(await call("UpdateTournament", { id, plan }));
    // What was typed while it was on its way is still to be saved.
    if (changesTo(id) === sent) dropChanges(id);
    toast("The settings are saved.");
  }
  async function remove() {
    await call("DeleteTournament", { id });
    navigate("/tournaments");
    dropChanges(id);
  }
  function copy() {
    copyPlan(tournament.plan, catalogue);
    navigate("/tournaments/new");
  }
  return (
    <>
      {status === "draft" || status === "sign-up" ? (
        <PlanForm id={id} catalogue={catalogue} saved={draftOf(tournament.plan, catalogue)} ways={[["Save", save]]}>
          {hasChanges(id) && "Your changes are kept in this browser until you save them."}
        </PlanForm>
      ) : (
        <p class="quiet">
          Sign-up has closed, so its rules and prizes are final. <RuleLink rule="tournament.sign-up" />
        </p>
      )}
      <Directors tournament={tournament} update={update} />
      <div class="row">
        <button type="button" class="button small" onClick={copy}>
          Copy into a new tournament
        </button>
        {status === "draft" && (
          <Ask label="Delete the draft" action={remove}>
            Its settings and entries are deleted for good.
          </Ask>
        )}
      </div>
    </>
  );
}
