"""Where the best of each group stand in the playoff."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from league_tournaments.formats.seeding import bracket_size, standard_order

PASSES = 9


class Berth(NamedTuple):
    # Both from 0.
    place: int
    group: int


@lru_cache(maxsize=32)
def berths(advancing: tuple[int, ...]) -> tuple[Berth | None, ...]:
    """The slots from top to bottom, given how many advance from each group.

    Winners are the top seeds, then the runners-up, and so on. Those of one place swap slots for as long as that keeps
    a group's entries apart for longer.
    """
    seeds = sorted(Berth(place, group) for group, count in enumerate(advancing) for place in range(count))
    order = standard_order(bracket_size(len(seeds)))
    slot_of = {seeds[seed - 1]: slot for slot, seed in enumerate(order) if seed <= len(seeds)}

    def nearness(group: int) -> int:
        slots = [slot_of[Berth(place, group)] for place in range(advancing[group])]
        return sum((len(order) >> (a ^ b).bit_length()) ** 3 for a, b in combinations(slots, 2))

    def try_swap(one: Berth, other: Berth, sideways: bool) -> None:
        before = nearness(one.group) + nearness(other.group)
        slot_of[one], slot_of[other] = slot_of[other], slot_of[one]
        if nearness(one.group) + nearness(other.group) >= before + sideways:
            slot_of[one], slot_of[other] = slot_of[other], slot_of[one]

    # The nearness of a group whose entries are spread evenly over the halves and quarters.
    least = {1: 0, 2: 1, 3: 2 + 8, 4: 4 + 2 * 8}
    # A swap that gains nothing can open the way to one that does, so every second pass allows those.
    for sweep in range(PASSES):
        for one in seeds[len(advancing) :]:
            for other in seeds:
                if nearness(one.group) <= least[advancing[one.group]]:
                    break
                if other.place == one.place:
                    try_swap(one, other, sideways=sweep % 2 == 1)
    by_slot = {slot: berth for berth, slot in slot_of.items()}
    return tuple(by_slot.get(slot) for slot in range(len(order)))
