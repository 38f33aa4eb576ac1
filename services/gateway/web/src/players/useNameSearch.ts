import { useEffect, useState } from "preact/hooks";
import { useSettled } from "../lib/useSettled";

/** What to ask the league for what was typed: the text itself, or the key that an npub stands for. */
export function useNameSearch(typed: string): string {
  const text = useSettled(typed.trim(), 200);
  const [decoded, setDecoded] = useState({ text: "", key: "" });
  useEffect(() => {
    if (!text.startsWith("npub1")) return;
    import("../nostr/keys").then(
      ({ readPublicKey }) => setDecoded({ text, key: readPublicKey(text) ?? text }),
      () => setDecoded({ text, key: text }),
    );
  }, [text]);
  return decoded.text === text ? decoded.key : text;
}
