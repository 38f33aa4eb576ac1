import type { CupSeries, Offer } from "../api/generated";
import { useQuery } from "../api/query";
import { Checkbox, toggled } from "../ui/forms";

type Hidden = "hidden_cups" | "hidden_regions";

/** The part of the admins' offer that switches cups and regions. */
export function OfferedCups({ offer, onEdit }: { offer: Offer; onEdit(change: Partial<Offer>): void }) {
  const series = useQuery("ListCups", { include_hidden: true }).data?.items ?? [];
  if (series.length === 0) return null;
  const boxes = (field: Hidden, named: (each: CupSeries) => [id: string, name: string]) =>
    [...new Map(series.map(named))].map(([id, name]) => (
      <Checkbox
        key={id}
        checked={!offer[field].includes(id)}
        onChange={(offered) => onEdit({ [field]: toggled(offer[field], id, !offered) })}
      >
        {name}
      </Checkbox>
    ));
  return (
    <fieldset>
      <legend>Casual cups</legend>
      {boxes("hidden_cups", (each) => [each.game, `${each.game_name} cups`])}
      {boxes("hidden_regions", (each) => [each.region, `Region ${each.region.toUpperCase()} (${each.time_zone})`])}
      <p class="fine">A cup that is switched off during its sign-up is called off. One that has begun is played out.</p>
    </fieldset>
  );
}
