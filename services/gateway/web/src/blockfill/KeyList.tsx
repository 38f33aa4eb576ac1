import type { KeyBinding } from "../api/generated";
import { ACTIONS, keyName } from "./controls";

export function KeyList({ keys }: { keys: KeyBinding[] }) {
  return (
    <dl class="blockfill-facts">
      {ACTIONS.filter(([action]) => keys.some((each) => each.action === action)).map(([action, name]) => (
        <div key={action}>
          <dt>{name}</dt>
          <dd>{keys.map((each) => each.action === action && <kbd key={each.code}>{keyName(each.code)}</kbd>)}</dd>
        </div>
      ))}
    </dl>
  );
}
