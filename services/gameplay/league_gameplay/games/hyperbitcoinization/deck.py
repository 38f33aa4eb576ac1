"""How cards go from the deck to the hands, and back."""

from league_gameplay.games.hyperbitcoinization.chance import draw, shuffled
from league_gameplay.games.hyperbitcoinization.state import Position, Secrets


def draw_card(position: Position) -> None:
    board, secrets = position.board, position.secrets
    if len(secrets.hands[board.turn]) < board.numbers.hyper_hand_size and (card := next_card(secrets)):
        secrets.hands[board.turn] += (card,)
        secrets.deck, secrets.seers = secrets.deck[1:], ()


def next_card(secrets: Secrets) -> str | None:
    """Makes a new deck if need be. None if every card is in a hand."""
    if not secrets.deck:
        secrets.deck, secrets.discards = tuple(shuffled(secrets.seed, f"deck {draw(secrets)}", secrets.discards)), ()
    return secrets.deck[0] if secrets.deck else None


def discard(position: Position, card: str) -> None:
    secrets, hand = position.secrets, list(position.secrets.hands[position.board.turn])
    hand.remove(card)
    secrets.hands[position.board.turn], secrets.discards = tuple(hand), (*secrets.discards, card)


def take_hand(position: Position, loser: int) -> None:
    secrets, turn, size = position.secrets, position.board.turn, position.board.numbers.hyper_hand_size
    both = secrets.hands[turn] + secrets.hands[loser]
    secrets.hands[turn], secrets.hands[loser], secrets.discards = both[:size], (), secrets.discards + both[size:]
