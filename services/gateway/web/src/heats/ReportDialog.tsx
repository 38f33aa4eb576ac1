import { useId, useState } from "preact/hooks";
import type { HeatReport } from "../api/generated";
import { call } from "../api/http";
import { refusal } from "../api/problem";
import { faultOf, fileSize, PICTURE_TYPES } from "../disputes/evidence";
import { Picture } from "../disputes/Picture";
import { useOfferedFiles } from "../disputes/useOfferedFiles";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";
import { Refusal } from "../ui/states";
import type { HeatProps } from "./MyHeats";
import { OrderField } from "./OrderField";
import { orderOf, resultOf } from "./order";

const RULE = "lobby.report";
const LIMITS = { max_evidence_bytes: 10 * 2 ** 20, max_evidence_files: 1 };

export function ReportDialog(props: HeatProps & { own: HeatReport | undefined; onClose(): void }) {
  const { tournament, heat, seeds, own, onClose } = props;
  const [order, setOrder] = useState(() => orderOf(heat.seeds, own ?? heat.reports[0]));
  const [file, setFile] = useState<File>();
  async function send() {
    const named = { id: tournament.id, pairing_id: heat.pairing_id };
    const screenshot = file ? await call("AddHeatScreenshot", { ...named, file }) : own?.screenshot;
    if (!screenshot) throw refusal("Add a screenshot of the end screen.", 422, RULE);
    const result = resultOf(heat.seeds, order);
    await call("ReportHeat", { ...named, seeds: heat.seeds, ...result, screenshot_id: screenshot.id });
    props.refresh();
    onClose();
  }
  return (
    <Dialog title={`Report ${heat.title}`} onClose={onClose}>
      <Form submit="Send the report" onSubmit={send} onCancel={onClose}>
        <OrderField {...{ heat, seeds, order }} onChange={setOrder} />
        <ScreenshotField file={file} onChange={setFile} hasOne={Boolean(own?.screenshot)} />
      </Form>
    </Dialog>
  );
}

function ScreenshotField(props: { file: File | undefined; hasOne: boolean; onChange(file: File): void }) {
  const id = useId();
  const [fault, setFault] = useState<string | null>(null);
  async function take([file]: File[]) {
    if (!file) return;
    const found = await faultOf(file, 0, LIMITS);
    setFault(found);
    if (!found) props.onChange(file);
  }
  useOfferedFiles(take);
  return (
    <>
      <div class="evidence-drop heat-drop">
        <label for={id}>Screenshot of the end screen</label>
        <input
          id={id}
          type="file"
          accept={PICTURE_TYPES}
          aria-describedby={`${id}-hint`}
          onChange={({ currentTarget }) => {
            void take([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        {props.file && <Picture blob={props.file} alt={props.file.name} />}
        <p id={`${id}-hint`} class="fine">
          {props.hasOne && "Your earlier one stays unless you give another. "}
          Choose, drop or paste a PNG, JPEG or WebP of up to {fileSize(LIMITS.max_evidence_bytes)}. Only the directors
          see it.
        </p>
      </div>
      {fault && <Refusal problem={refusal(fault, 400, RULE).problem} />}
    </>
  );
}
