import { entryName, SeedName } from "../tournaments/EntryName";
import { IconButton } from "../ui/buttons";
import type { HeatProps } from "./MyHeats";
import { type Finisher, placesIn, swapped } from "./order";

interface OrderProps extends Pick<HeatProps, "heat" | "seeds"> {
  order: Finisher[];
  onChange(order: Finisher[]): void;
}

export function OrderField({ heat, seeds, order, onChange }: OrderProps) {
  const places = placesIn(order);
  const change = (seed: number, to: Partial<Finisher>) =>
    onChange(order.map((each) => (each.seed === seed ? { ...each, ...to } : each)));
  return (
    <>
      <p class="quiet">
        {heat.map_size
          ? "Put the winner first, then any allies who won too, then the rest by how long they lasted."
          : "Put the players in the order in which they finished."}
      </p>
      <ol class="heat-order" aria-label="Places">
        {order.map(({ seed, level, absent }, index) => {
          const name = entryName(seeds.entries.get(seed));
          const above = order.slice(0, index).findLast((each) => !each.absent);
          const mayShare = above && !absent && (level || !heat.map_size || places.get(above.seed) === 1);
          const flag = (text: string, checked: boolean, field: "level" | "absent") => (
            <label class="checkbox">
              <input
                type="checkbox"
                aria-label={`${name}: ${text}`}
                checked={checked}
                onChange={({ currentTarget }) => change(seed, { [field]: currentTarget.checked })}
              />
              {text}
            </label>
          );
          return (
            <li key={seed}>
              <span class="place">{places.get(seed) ?? "–"}</span>
              <div class="grow">
                <strong>
                  <SeedName seeds={seeds} seed={seed} />
                </strong>
                <div class="row fine">
                  {flag("Did not come", absent, "absent")}
                  {mayShare && flag(heat.map_size ? "Allied" : "Tied with above", level, "level")}
                </div>
              </div>
              <IconButton
                icon="back"
                label={`Move ${name} up`}
                disabled={index === 0}
                onClick={() => onChange(swapped(order, index - 1))}
              />
              <IconButton
                icon="forward"
                label={`Move ${name} down`}
                disabled={index === order.length - 1}
                onClick={() => onChange(swapped(order, index))}
              />
            </li>
          );
        })}
      </ol>
    </>
  );
}
