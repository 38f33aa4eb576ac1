import { useState } from "preact/hooks";
import type { Answer } from "../api/query";
import { localTime } from "../lib/format";
import { Dialog } from "../ui/Dialog";
import { Checkbox } from "../ui/forms";
import { Loaded } from "../ui/states";
import { fileSize } from "./evidence";
import { Picture } from "./Picture";

interface ThumbnailProps {
  answer: Answer<Blob>;
  file: { at_ms: number; size_bytes: number };
  title: string;
}

/** An item of an `evidence` list, which a click enlarges. */
export function Thumbnail({ answer, file, title }: ThumbnailProps) {
  const [enlarged, setEnlarged] = useState(false);
  const [actualSize, setActualSize] = useState(false);
  return (
    <li>
      <Loaded answer={answer}>
        {(blob) => (
          <>
            <button type="button" class="evidence-thumb" title="Enlarge" onClick={() => setEnlarged(true)}>
              <Picture blob={blob} alt={title} />
            </button>
            {enlarged && (
              <Dialog title={title} onClose={() => setEnlarged(false)}>
                <div class="row spread">
                  <span class="fine">
                    {localTime(file.at_ms)} · {fileSize(file.size_bytes)}
                  </span>
                  <Checkbox checked={actualSize} onChange={setActualSize}>
                    Actual size
                  </Checkbox>
                </div>
                <div class={actualSize ? "evidence-large actual" : "evidence-large"}>
                  <Picture blob={blob} alt={title} />
                </div>
              </Dialog>
            )}
          </>
        )}
      </Loaded>
    </li>
  );
}
