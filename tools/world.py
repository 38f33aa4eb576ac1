"""Hyperbitcoinization's map and cards as the client reads them."""

import json
from collections.abc import Sequence

from league_gameplay.games.hyperbitcoinization import world
from league_gameplay.games.hyperbitcoinization.rules import CARD_RULES


def client_world() -> str:
    lists: dict[str, Sequence[object]] = {
        "spaces": [{"id": space, "name": name} for space, name in world.SPACE_NAMES.items()],
        "territories": [_territory(index) for index in range(len(world.IDS))],
        "borders": world.BORDERS,
        "sea_lanes": world.SEA_LANES,
        "cards": [{"id": card, "name": rule.text.partition(":")[0]} for card, rule in CARD_RULES.items()],
    }
    lines = {name: ",\n    ".join(map(json.dumps, items)) for name, items in lists.items()}
    return "{\n" + ",\n".join(f'  "{name}": [\n    {text}\n  ]' for name, text in lines.items()) + "\n}\n"


def _territory(index: int) -> dict[str, object]:
    marks = {"bank": index in world.members(world.BANKS), "mine": index in world.members(world.MINES)}
    return {"id": world.IDS[index], "name": world.NAMES[index], "space": world.SPACE_OF[index], **marks}
