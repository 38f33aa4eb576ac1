import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../app/router";
import { IconButton } from "./buttons";

/** A modal dialog, open for as long as it is rendered. It asks to close when the page changes under it. */
export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { path } = route.value;
  const openedAt = useRef(path);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input:not([readonly], [type=radio], [type=checkbox])")?.focus();
    // Closing, unlike removing, hands the focus back.
    return () => dialog?.close();
  }, []);
  useLayoutEffect(() => {
    if (path !== openedAt.current) onClose();
  });
  return (
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => event.target === element.current && onClose()}
    >
      <div class="stack">
        <div class="row">
          <h2 id={titleId} class="grow">
            {title}
          </h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
