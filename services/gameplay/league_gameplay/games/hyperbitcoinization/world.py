"""The 53 territories, and which of them touch. A territory is its index, and a set of them a bit mask."""

from collections.abc import Iterable
from functools import lru_cache

SPACE_NAMES = {
    "dollar": "Dollar",
    "south-america": "South America",
    "pound": "Pound",
    "euro": "Euro",
    "swiss": "Swiss",
    "rouble": "Rouble",
    "yuan": "Yuan",
    "yen": "Yen",
    "africa": "Africa and Middle East",
    "oceania": "Oceania",
}
# A space's first territory has its central bank. Stored games depend on this order.
_SPACES = {
    "dollar": "us-east alaska canada greenland us-west mexico",
    "south-america": "brazil colombia andes argentina",
    "pound": "britain ireland iceland",
    "euro": "germany western-europe italy eastern-europe scandinavia",
    "swiss": "switzerland",
    "rouble": "moscow urals siberia yakutia kamchatka central-asia",
    "yuan": "beijing mongolia west-china korea sichuan canton indus india indochina indonesia",
    "yen": "honshu hokkaido",
    "africa": "arabia anatolia persia egypt maghreb west-africa nigeria ethiopia congo east-africa south-africa "
    "madagascar",
    "oceania": "east-australia west-australia new-guinea new-zealand",
}
_MINES = "us-west iceland siberia sichuan ethiopia"
_BORDERS = {
    "canada": "alaska us-west us-east",
    "us-west": "us-east mexico",
    "colombia": "mexico andes brazil",
    "andes": "brazil argentina",
    "brazil": "argentina",
    "western-europe": "germany switzerland italy",
    "germany": "switzerland italy eastern-europe",
    "italy": "switzerland eastern-europe",
    "eastern-europe": "moscow anatolia",
    "moscow": "scandinavia urals central-asia persia anatolia",
    "urals": "siberia central-asia",
    "siberia": "yakutia central-asia west-china mongolia beijing",
    "yakutia": "kamchatka beijing",
    "central-asia": "west-china indus persia",
    "beijing": "mongolia west-china korea sichuan canton",
    "west-china": "mongolia sichuan indus india indochina",
    "sichuan": "canton indochina",
    "indochina": "canton india",
    "indus": "india persia",
    "arabia": "anatolia persia egypt",
    "anatolia": "persia",
    "egypt": "maghreb nigeria congo east-africa ethiopia",
    "nigeria": "maghreb west-africa congo",
    "maghreb": "west-africa",
    "east-africa": "ethiopia congo south-africa",
    "congo": "south-africa",
    "west-australia": "east-australia",
}
_SEA_LANES = {
    "alaska": "kamchatka",
    "greenland": "canada iceland",
    "iceland": "britain scandinavia",
    "ireland": "us-east britain",
    "britain": "western-europe scandinavia",
    "germany": "scandinavia",
    "maghreb": "western-europe italy",
    "brazil": "west-africa",
    "arabia": "ethiopia",
    "madagascar": "east-africa south-africa",
    "honshu": "korea hokkaido",
    "hokkaido": "kamchatka",
    "indonesia": "indochina new-guinea west-australia",
    "east-australia": "new-guinea new-zealand",
}

IDS = tuple(each for members in _SPACES.values() for each in members.split())
NAMES = tuple(each.replace("-", " ").title().replace("Us ", "US ") for each in IDS)
INDEX = {each: index for index, each in enumerate(IDS)}
BORDERS = tuple((one, other) for one, others in _BORDERS.items() for other in others.split())
SEA_LANES = tuple((one, other) for one, others in _SEA_LANES.items() for other in others.split())


def mask_of(ids: Iterable[str]) -> int:
    return sum(1 << INDEX[each] for each in ids)


@lru_cache(maxsize=4_096)
def members(mask: int) -> tuple[int, ...]:
    found = []
    while mask:
        found.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return tuple(found)


WORLD = mask_of(IDS)
SPACES = {space: mask_of(ids.split()) for space, ids in _SPACES.items()}
SPACE_OF = tuple(space for space, ids in _SPACES.items() for _ in ids.split())
BANKS = mask_of(ids.split()[0] for ids in _SPACES.values())
MINES = mask_of(_MINES.split())
SWITZERLAND = INDEX["switzerland"]
NEAR = tuple(
    mask_of(other for link in (*BORDERS, *SEA_LANES) if each in link for other in link if other != each) for each in IDS
)
