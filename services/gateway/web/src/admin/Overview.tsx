import { Icon } from "../ui/Icon";
import { Empty, Missing } from "../ui/states";
import { SeasonOutlook } from "./SeasonOutlook";
import { Setup } from "./Setup";
import { tasks, unanswered } from "./work";

export function Overview() {
  return (
    <>
      <Setup />
      <Waiting />
      <SeasonOutlook />
    </>
  );
}

function Waiting() {
  const missing = unanswered.value;
  return (
    <section class="card stack" aria-labelledby="waiting">
      <h2 id="waiting">Waiting for you</h2>
      {tasks.value.length > 0 && (
        <ul class="list">
          {tasks.value.map(({ href, icon, title, why }) => (
            <li key={href + title}>
              <a class="admin-task" href={href}>
                <Icon name={icon} />
                <span class="grow">
                  <strong>{title}</strong> <span class="fine">{why}</span>
                </span>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ul>
      )}
      {missing ? (
        <Missing problem={missing.problem.value} />
      ) : (
        tasks.value.length === 0 && (
          <Empty icon="check" title="Nothing needs an admin">
            <p>Disputes, fast times, reports, a season's review and payouts come here.</p>
          </Empty>
        )
      )}
    </section>
  );
}
