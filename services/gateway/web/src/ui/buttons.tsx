import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { orToast } from "./toasts";

export function IconButton(props: { icon: IconName; label: string; disabled?: boolean; onClick(): void }) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface ActionButtonProps {
  action(): Promise<unknown>;
  /** Of `primary`, `danger`, `small` and `large`. */
  look?: string;
  icon?: IconName;
  label?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that calls the league. It takes no second click meanwhile, and shows a refusal as a toast. */
export function ActionButton({ action, look = "", icon, label, disabled, children }: ActionButtonProps) {
  const [busy, setBusy] = useState(false);
  async function press() {
    if (busy) return;
    setBusy(true);
    await orToast(action);
    setBusy(false);
  }
  return (
    <button type="button" class={`button ${look}`} aria-label={label} disabled={disabled} onClick={press}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
