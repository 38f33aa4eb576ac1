// Numbers as people type them. Null for what is none: nothing is guessed.

/** Also with thousands set apart, as in "21,000" or "21 000". */
export function readWhole(typed: string): number | null {
  const text = typed.trim();
  if (!/^(\d+|\d{1,3}([,.'\s]\d{3})+)$/.test(text)) return null;
  const number = Number(text.replace(/\D/g, ""));
  return Number.isSafeInteger(number) ? number : null;
}

/** With a decimal point or comma. */
export function readDecimal(typed: string): number | null {
  const text = typed.trim().replace(",", ".");
  return /^-?(\d{1,15}\.?\d*|\.\d+)$/.test(text) ? Number(text) : null;
}
