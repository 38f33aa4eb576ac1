import { refusal } from "../api/problem";

// The same forms as the league reads from a profile.
const NAME = /^(?!\.+$)[A-Za-z0-9_.+-]{1,64}$/;
const DOMAIN = /^(?=.{1,253}$)([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]$/;

function asciiDomain(domain: string): string {
  if (!/^[\p{L}\p{M}\p{N}.-]+$/u.test(domain)) return "";
  try {
    return new URL(`https://${domain}`).hostname;
  } catch {
    return "";
  }
}

/** A Lightning address (LUD-16) in tidy form. The name keeps its case, on which a few wallets insist. */
export function checkedAddress(typed: string): string {
  const text = typed.trim().replace(/^(⚡\ufe0f? ?|lightning:)/i, "");
  if (/nsec1[a-z0-9]{20}|walletconnect:/i.test(text)) {
    throw refusal("That is a secret, and must never be published. A Lightning address looks like name@wallet.example.");
  }
  const [name = "", host = "", ...more] = text.split("@");
  const domain = asciiDomain(host);
  if (more.length === 0 && NAME.test(name) && DOMAIN.test(domain)) return `${name}@${domain}`;
  const mistaken = /^ln(bc|tb|url)[a-z0-9]+$/i.test(text) ? "That is an invoice or an LNURL. " : "";
  throw refusal(`${mistaken}A Lightning address looks like name@wallet.example. Copy it from your wallet.`);
}
