import { useState } from "preact/hooks";

/** Follows `suggested` until the reader chooses, and again once `subject` changes. */
export function useChoice<T>(suggested: T, subject: unknown): [T, (value: T) => void] {
  const [choice, setChoice] = useState<{ value: T; subject: unknown } | null>(null);
  return [choice && choice.subject === subject ? choice.value : suggested, (value) => setChoice({ value, subject })];
}
