import { useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // A page served over plain http has no clipboard API.
      setCopied(document.execCommand("copy"));
    }
    setTimeout(() => setCopied(false), 2000);
  }
  return (
    <div class="copy-field">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={label}
        value={value}
        onFocus={() => field.current?.select()}
      />
      <button type="button" class="button" onClick={copy}>
        <Icon name={copied ? "check" : "copy"} />
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
