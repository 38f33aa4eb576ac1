import type { View } from "./view";
import { cardName } from "./wording";

/** Without `onPlay` it is not the player's turn. */
export function Hand({ own, onPlay }: { own: NonNullable<View["own"]>; onPlay?: (card: string) => void }) {
  const effect = (card: string) => own.card_texts[card]?.replace(`${cardName(card)}: `, "");
  return (
    <section class="hyper-hand" aria-label="Your cards">
      {[...new Set(own.hand)].map((card) => {
        const copies = own.hand.filter((each) => each === card).length;
        const playable = own.card_moves.some((move) => move.split(":")[1] === card);
        return (
          <button key={card} type="button" disabled={!onPlay || !playable} onClick={() => onPlay?.(card)}>
            <strong>
              {cardName(card)}
              {copies > 1 && ` × ${copies}`}
            </strong>{" "}
            <span>{effect(card)}</span>
          </button>
        );
      })}
      {own.hand.length === 0 && <p class="fine">You hold no cards. A turn with a conquest draws one.</p>}
      {own.next_card && <p class="fine">The next card of the deck is {cardName(own.next_card)}.</p>}
    </section>
  );
}
