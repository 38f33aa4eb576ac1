/** For the inputs that have no place of their own for it. */
export function FieldError({ text }: { text: string | undefined }) {
  return text ? (
    <p class="field-error" role="alert">
      {text}
    </p>
  ) : null;
}
