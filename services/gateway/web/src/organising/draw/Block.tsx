import type { Draw } from "../../api/generated";
import { league } from "../../app/league";
import { grouped, localTime } from "../../lib/format";
import { Field } from "../../ui/forms";
import { Section } from "../Section";
import { type checkBlock, findHash } from "./check";
import { Tick } from "./Tick";

interface BlockProps {
  draw: Draw;
  check: ReturnType<typeof checkBlock> | null;
  pasted: string;
  onPaste(text: string): void;
}

export function Block({ draw, check, pasted, onPaste }: BlockProps) {
  const { height, block_hash, explorer_url } = draw;
  const outside = findHash(pasted);
  const link = explorer_url && /^https?:\/\//.test(explorer_url) && (
    <a class="button small" href={explorer_url} target="_blank" rel="noreferrer">
      See it on {explorer_url.split("/")[2]}
    </a>
  );
  return (
    <Section title={height === null ? "The block" : `Block ${grouped(height)}`} beside={link}>
      <p class="quiet">
        Sign-up closed {localTime(draw.closed_ms)}.{" "}
        {height === null ? "No block has been named yet." : "The league then named this height, the next to be mined."}
      </p>
      {check && (
        <>
          <dl class="hashes">
            <dt>Hash</dt>
            <dd>{block_hash}</dd>
            <dt>Header</dt>
            <dd>{draw.block_header}</dd>
          </dl>
          <Tick passed={check.faults.length === 0}>
            {check.faults[0] ?? "The header hashes to this hash, which meets its target."}
          </Tick>
          {!check.mainChainWork && (
            <div class="banner accent">
              <p>
                Its target is too easy for Bitcoin’s main chain, so anyone could have made this block.
                {league.data.value?.sandbox && " This league is a sandbox, which mines its own."}
              </p>
            </div>
          )}
          <Field
            label="The hash that the explorer shows"
            hint={`Look up height ${height} on any explorer that you trust, and see that it was mined after the close.`}
            placeholder="Paste it here"
            value={pasted}
            error={pasted.trim() && !outside ? "A block’s hash is 64 characters of 0–9 and a–f." : undefined}
            onInput={onPaste}
          />
          {outside && (
            <Tick passed={outside === block_hash}>
              {outside === block_hash ? "It is the same block." : "It is another block. The draw did not use this one."}
            </Tick>
          )}
        </>
      )}
    </Section>
  );
}
